package parlour.host.shell.map;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.focus.KeyboardScrolling;
import parlour.host.shell.navigation.LevelSet;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.plugins.InstallFlow;

/** Makes the controls of a map that lead to the game's other packs, and add one from a file. */
public final class LevelSetChooser {
  private static final MessageBundle TEXTS = MessageBundle.beside(LevelSetChooser.class);

  /** Two rows of buttons and part of a third, which shows that more can be scrolled to. */
  private static final double MAX_HEIGHT = 116;

  private final ControlFactory controls;
  private final Navigator navigator;
  private final FileChoosers choosers;
  private final InstallFlow installs;

  public LevelSetChooser(
      ControlFactory controls, Navigator navigator, FileChoosers choosers, InstallFlow installs) {
    this.controls = controls;
    this.navigator = navigator;
    this.choosers = choosers;
    this.installs = installs;
  }

  /** A button for each set, with {@code shown} selected. */
  ScrollPane chips(LevelSet shown, List<LevelSet> all) {
    Map<Route, Message> names = new LinkedHashMap<>();
    all.forEach(set -> names.put(set.map(), set.name()));
    Property<Route> chosen = new SimpleObjectProperty<>(shown.map());
    chosen.subscribe((was, is) -> navigator.go(is));
    FlowPane chips = controls.inputs().choice(chosen, names);
    ScrollPane rows =
        Layouts.scrolling(Layouts.styled(Layouts.id("level-sets", chips), "level-sets"));
    rows.setPrefWidth(0);
    rows.viewportBoundsProperty()
        .subscribe(
            (was, is) -> {
              if (was.getHeight() != is.getHeight()) {
                Platform.runLater(
                    () ->
                        KeyboardScrolling.reveal(
                            chips.getChildren().get(Math.max(0, all.indexOf(shown)))));
              }
            });
    Layouts.growing(rows).setMaxHeight(MAX_HEIGHT);
    return rows;
  }

  /** The button that adds a pack from a file; none for a mode that takes no packs. */
  Optional<Button> addButton(LevelSet shown) {
    return shown
        .game()
        .description()
        .packFormat()
        .filter(format -> format.mode().equals(shown.mode().id()))
        .map(format -> addButton(shown.game(), format.extensions()));
  }

  private Button addButton(Game game, List<String> extensions) {
    String[] endings = extensions.stream().map(extension -> "." + extension).toArray(String[]::new);
    Button add =
        controls.iconButton(
            LineIcon.PLUS,
            TEXTS.message("add-pack"),
            () ->
                choosers
                    .file(TEXTS.message("pack-files"), endings)
                    .ifPresent(file -> installs.installPack(file, game.id())),
            "quiet");
    return Layouts.id(
        "add-pack",
        controls.withTooltip(add, TEXTS.message("add-pack.about", String.join(" ", endings))));
  }
}
