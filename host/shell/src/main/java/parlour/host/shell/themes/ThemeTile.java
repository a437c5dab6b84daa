package parlour.host.shell.themes;

import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.art.Theme;
import parlour.host.base.text.Message;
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
  private static final double ACTION_WIDTH = 44;

  private ThemeTile() {}

  /**
   * {@code choose} lies invisibly over the whole tile, and {@code actions} over a corner of that.
   */
  static Node of(
      ControlFactory controls, Theme theme, Region preview, ToggleButton choose, Node... actions) {
    Layouts.roundCorners(preview);
    preview.setPrefHeight(PREVIEW_HEIGHT);

    Label inUse = controls.badge(LineIcon.CHECK, TEXTS.message("in-use"), "loud");
    inUse.visibleProperty().bind(choose.selectedProperty());
    StackPane.setAlignment(inUse, Pos.TOP_LEFT);
    StackPane.setMargin(inUse, new Insets(Spacing.SMALL));
    VBox words =
        Layouts.column(
            0,
            Layouts.row(Spacing.SMALL, Layouts.growing(controls.label(theme.name(), "heading"))),
            controls.paragraph(theme.about(), "caption", "muted"));
    if (!theme.credit().line().isEmpty()) {
      words
          .getChildren()
          .add(controls.paragraph(Message.plain(theme.credit().line()), "caption", "muted"));
    }
    words.setPadding(new Insets(0, actions.length * ACTION_WIDTH, Spacing.TINY, Spacing.SMALL));
    VBox panel =
        Layouts.styled(
            Layouts.column(Spacing.SMALL, new StackPane(preview, inUse), words), "panel", "snug");
    panel.setStyle(ThemeStylesheet.colours(theme.palette()));
    choose.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    controls.withAccessibleName(
        Layouts.styled(choose, "cover"), SetupLabels.joined(theme.name(), theme.about()));
    HBox corner = Layouts.row(Spacing.TINY, actions);
    corner.setAlignment(Pos.BOTTOM_RIGHT);
    corner.setPadding(new Insets(Spacing.SMALL + Spacing.TINY));
    corner.setPickOnBounds(false);
    corner.setStyle(panel.getStyle());
    return Layouts.styled(new StackPane(panel, choose, corner), "lifting");
  }
}
