package parlour.host.shell.play;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import parlour.host.art.Palette;
import parlour.host.art.Theme;
import parlour.host.art.Themes;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * The quick choice of a theme, for all games or for this one. It stays open while they are tried.
 */
public final class ThemeMenu {
  private static final MessageBundle TEXTS = MessageBundle.beside(ThemeMenu.class);

  private static final double SWATCH = 22;

  private record ThemeChoices(List<Theme> themes, boolean own) {}

  private final ObservableValue<Theme> shownTheme;
  private final ControlFactory controls;
  private final Navigator navigator;
  private final Themes themes;
  private final BackgroundTasks tasks;

  public ThemeMenu(
      Themes themes,
      ObservableValue<Theme> shownTheme,
      ControlFactory controls,
      BackgroundTasks tasks,
      Navigator navigator) {
    this.themes = themes;
    this.shownTheme = shownTheme;
    this.controls = controls;
    this.tasks = tasks;
    this.navigator = navigator;
  }

  void open(String game, Popover popover, Region anchor) {
    tasks.run(
        () -> new ThemeChoices(themes.all(), themes.chosenFor(game).isPresent()),
        choice -> popover.open(anchor, items(game, choice, popover)));
  }

  private List<Node> items(String game, ThemeChoices choice, Popover popover) {
    Property<Theme> picked = new SimpleObjectProperty<>(shownTheme.getValue());
    Property<Boolean> own = new SimpleObjectProperty<>(choice.own());
    picked.addListener((theme, was, is) -> apply(game, is, own.getValue()));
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
          controls.withText(
              Layouts.styled(InputFactory.radioButton(picked, theme), "item"), theme.name());
      item.setGraphic(swatch(theme.palette()));
      items.add(Layouts.id("theme-" + theme.id(), item));
    }
    items.add(popover.separator());
    items.add(popover.switchItem("theme-own", own, TEXTS.message("theme.own")));
    items.add(
        popover.item(
            "gallery",
            LineIcon.PICTURE,
            TEXTS.message("theme.gallery"),
            () -> navigator.go(Route.Section.THEMES)));
    return items;
  }

  private void apply(String game, Theme theme, boolean own) {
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
