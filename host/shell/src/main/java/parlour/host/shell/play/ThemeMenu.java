package parlour.host.shell.play;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import parlour.host.art.Palette;
import parlour.host.art.Theme;
import parlour.host.art.Themes;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * The quick choice of a theme, for all games or for this one. It stays open while they are tried.
 */
final class ThemeMenu {
  private static final double SWATCH = 22;

  private record ThemeChoices(List<Theme> themes, boolean own) {}

  private final Shell shell;
  private final Themes themes;
  private final BackgroundTasks tasks;
  private final String game;

  ThemeMenu(Shell shell, String game) {
    this.shell = shell;
    this.themes = shell.services().themes();
    this.tasks = shell.errands().serial();
    this.game = game;
  }

  void open(Popover popover, Region anchor) {
    tasks.run(
        () -> new ThemeChoices(themes.all(), themes.chosenFor(game).isPresent()),
        choice -> popover.open(anchor, items(choice, popover)));
  }

  private List<Node> items(ThemeChoices choice, Popover popover) {
    Property<Theme> picked = new SimpleObjectProperty<>(shell.wardrobe().theme().getValue());
    Property<Boolean> own = new SimpleObjectProperty<>(choice.own());
    picked.addListener((theme, was, is) -> apply(is, own.getValue()));
    own.addListener(
        (only, was, is) -> {
          Theme theme = picked.getValue();
          tasks.run(
              () -> {
                if (is) {
                  themes.chooseFor(game, theme);
                } else {
                  themes.forgetFor(game);
                }
              });
        });
    List<Node> items = new ArrayList<>();
    for (Theme theme : choice.themes()) {
      ToggleButton item =
          shell
              .kit()
              .withText(
                  Layouts.styled(InputFactory.radioButton(picked, theme), "item"), theme.name());
      item.setGraphic(swatch(theme.palette()));
      items.add(Layouts.id("theme-" + theme.id(), item));
    }
    items.add(popover.separator());
    items.add(popover.switchItem("theme-own", own, Seat.TEXTS.message("theme.own")));
    items.add(
        popover.item(
            "gallery",
            LineIcon.PICTURE,
            Seat.TEXTS.message("theme.gallery"),
            () -> shell.navigator().go(Route.Section.THEMES)));
    return items;
  }

  private void apply(Theme theme, boolean own) {
    tasks.run(
        () -> {
          if (own) {
            themes.chooseFor(game, theme);
          } else {
            themes.choose(theme);
          }
        });
  }

  private static Node swatch(Palette palette) {
    Circle ground = new Circle(SWATCH / 2, Color.web(Palette.css(palette.background())));
    ground.setStroke(Color.web(Palette.css(palette.muted())));
    return new StackPane(ground, new Circle(SWATCH / 4, Color.web(Palette.css(palette.accent()))));
  }
}
