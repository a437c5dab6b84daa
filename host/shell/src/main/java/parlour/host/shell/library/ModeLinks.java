package parlour.host.shell.library;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import parlour.api.Mode;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;

/** The names of a game's modes, each a way into that mode. Those that do not fit are left out. */
final class ModeLinks extends FlowPane {
  private static final MessageBundle TEXTS = MessageBundle.beside(ModeLinks.class);

  /** While there is a {@code pack}, a last link leads to its map. */
  ModeLinks(
      ControlFactory controls,
      Navigator navigator,
      Game game,
      ObservableValue<Optional<String>> pack) {
    super(Spacing.TINY, Spacing.TINY);
    Mode featured = game.info().featuredMode();
    List<Mode> modes =
        Stream.concat(Stream.of(featured), game.info().modes().stream()).distinct().toList();
    for (Mode mode : modes) {
      Route route =
          mode.levels() > 0
              ? new Route.LevelMap(game.id(), mode.id())
              : new Route.PlayNext(game.id(), Optional.of(mode.id()));
      Button link = controls.button(game.name(mode), () -> navigator.go(route), "mode-link");
      if (mode.levels() > 0) {
        link.setGraphic(LineIcon.MAP.node(14));
      }
      game.texts()
          .find("mode." + mode.id() + ".about")
          .ifPresent(about -> controls.withTooltip(link, about));
      getChildren()
          .add(
              Layouts.id(
                  "mode-" + game.id() + "-" + mode.id(),
                  controls.withAccessibleName(
                      link, SetupLabels.joined(game.name(), game.name(mode)))));
    }
    Button packs =
        controls.button(
            TEXTS.message("packs"),
            () ->
                pack.getValue().ifPresent(id -> navigator.go(Route.LevelMap.ofPack(game.id(), id))),
            "mode-link");
    packs.setGraphic(LineIcon.FOLDER.node(14));
    controls.withAccessibleName(
        Layouts.id("packs-" + game.id(), packs),
        SetupLabels.joined(game.name(), TEXTS.message("packs")));
    pack.subscribe(
        id -> {
          getChildren().remove(packs);
          id.ifPresent(any -> getChildren().add(packs));
        });
    getStyleClass().add("mode-links");
    setPrefWrapLength(0);
    setMinWidth(0);
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    getChildren()
        .forEach(
            link ->
                link.setVisible(
                    link.getLayoutY() + link.getLayoutBounds().getHeight() <= getHeight() + 1));
  }
}
