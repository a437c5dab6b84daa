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
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.appearance.ThemeStylesheet;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;

/** A theme in the gallery, drawn in its own colours whatever the window shows. */
final class ThemeTile {
  private static final MessageBundle TEXTS = MessageBundle.beside(ThemeTile.class);
  private static final double PREVIEW_HEIGHT = 216;
  private static final double RADIUS = 14;

  private ThemeTile() {}

  /** {@code choose} lies invisibly over the whole tile. */
  static Node of(ControlFactory controls, Theme theme, Region preview, ToggleButton choose) {
    Rectangle corners = new Rectangle();
    corners.widthProperty().bind(preview.widthProperty());
    corners.heightProperty().bind(preview.heightProperty());
    corners.setArcWidth(2 * RADIUS);
    corners.setArcHeight(2 * RADIUS);
    preview.setClip(corners);
    preview.setPrefHeight(PREVIEW_HEIGHT);

    Label inUse = controls.badge(LineIcon.CHECK, TEXTS.message("in-use"), "loud");
    inUse.visibleProperty().bind(choose.selectedProperty());
    VBox words =
        Layouts.column(
            0,
            Layouts.row(
                Spacing.SMALL, Layouts.growing(controls.label(theme.name(), "heading")), inUse),
            controls.paragraph(theme.about(), "caption", "muted"));
    words.setPadding(new Insets(0, Spacing.SMALL, Spacing.TINY, Spacing.SMALL));
    VBox panel = Layouts.styled(Layouts.column(Spacing.SMALL, preview, words), "panel", "snug");
    panel.setStyle(ThemeStylesheet.colours(theme.palette()));
    choose.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    controls.withAccessibleName(
        Layouts.styled(choose, "cover"), SetupLabels.joined(theme.name(), theme.about()));
    return Layouts.styled(new StackPane(panel, choose), "lifting");
  }
}
