package parlour.host.shell.newgame;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.host.play.Playthroughs;
import parlour.host.play.PositionView;
import parlour.host.play.records.Records;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * Lets the player choose a mode and its options, and deals. The game that it replaces stays on
 * disk.
 */
public final class NewGameDialog {
  private final Playthroughs playthroughs;
  private final Records records;
  private final ControlFactory controls;
  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final Navigator navigator;

  public NewGameDialog(
      Playthroughs playthroughs,
      Records records,
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      Navigator navigator) {
    this.playthroughs = playthroughs;
    this.records = records;
    this.controls = controls;
    this.dialogs = dialogs;
    this.tasks = tasks;
    this.navigator = navigator;
  }

  /** Shows the dialog, offering {@code last} first, such as the setup of the game being played. */
  public void show(Game game, Optional<Setup> last) {
    tasks.run(
        () -> playedGames(game),
        played -> new NewGameForm(controls, dialogs, tasks, navigator, game, last, played).open());
  }

  private NewGameForm.PlayedGames playedGames(Game game) {
    Map<Mode, PositionView> inProgress = new HashMap<>();
    for (Mode mode : game.info().modes()) {
      playthroughs
          .peek(game, mode)
          .filter(view -> view.turn() > 0 && !view.moves().isEmpty())
          .ifPresent(view -> inProgress.put(mode, view));
    }
    return new NewGameForm.PlayedGames(records.of(game.id()), inProgress);
  }
}
