package parlour.host.shell.themes;

import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import parlour.host.art.Theme;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.ThemeSheet;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;
import parlour.host.shell.kit.Space;

/** A theme in the gallery, drawn in its own colours whatever the window wears. */
final class ThemeTile {
  private static final Phrasebook TEXTS = Phrasebook.beside(ThemeTile.class);
  private static final double PREVIEW_HEIGHT = 216;
  private static final double RADIUS = 14;

  private ThemeTile() {}

  /** {@code choose} lies invisibly over the whole tile. */
  static Node of(Kit kit, Theme theme, Region preview, ToggleButton choose) {
    Rectangle corners = new Rectangle();
    corners.widthProperty().bind(preview.widthProperty());
    corners.heightProperty().bind(preview.heightProperty());
    corners.setArcWidth(2 * RADIUS);
    corners.setArcHeight(2 * RADIUS);
    preview.setClip(corners);
    preview.setPrefHeight(PREVIEW_HEIGHT);

    Label inUse = kit.badge(Icon.CHECK, TEXTS.message("in-use"), "loud");
    inUse.visibleProperty().bind(choose.selectedProperty());
    VBox words =
        Layout.column(
            0,
            Layout.row(Space.SMALL, Layout.growing(kit.label(theme.name(), "heading")), inUse),
            kit.paragraph(theme.about(), "caption", "muted"));
    words.setPadding(new Insets(0, Space.SMALL, Space.TINY, Space.SMALL));
    VBox panel = Layout.styled(Layout.column(Space.SMALL, preview, words), "panel", "snug");
    panel.setStyle(ThemeSheet.colours(theme.palette()));
    choose.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    kit.named(Layout.styled(choose, "cover"), Setups.dotted(theme.name(), theme.about()));
    return Layout.styled(new StackPane(panel, choose), "lifting");
  }
}
