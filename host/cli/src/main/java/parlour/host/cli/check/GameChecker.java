package parlour.host.cli.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import parlour.api.Mode;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.LocalRuntime;

/** Checks a game's resources and each of its modes, and then that it can be unloaded. */
final class GameChecker {
  /**
   * What a check found, and how much it tried.
   *
   * @param modesNotWon the modes in which it reached no win, and so checked none
   */
  record CheckResult(
      List<Violations.Violation> violations, int deals, int positions, List<String> modesNotWon) {}

  private final Game game;
  private final BooleanSupplier unloadAndCollect;
  private final CheckRun run;

  /** {@code unloadAndCollect} unloads the game, and says whether its classes went. */
  GameChecker(Game game, BooleanSupplier unloadAndCollect, long firstSeed, LongSupplier nanoClock) {
    this.game = game;
    this.unloadAndCollect = unloadAndCollect;
    this.run = new CheckRun(firstSeed, nanoClock);
  }

  /**
   * Tries about this many positions of each mode's default setup, and a few of each other setup.
   */
  CheckResult check(int effort) {

    List<String> modesNotWon = new ArrayList<>();
    new ResourceChecker(game, run.violations()).checkBundle();
    for (Mode mode : game.info().modes()) {
      if (!game.runtime().hasHung() && !isWonOrAborted(mode, effort)) {
        modesNotWon.add(mode.id());
      }
    }
    if (!game.runtime().hasHung() && !unloadAndCollect.getAsBoolean()) {
      run.violations().add(ViolationKind.LEAK, game.id());
    }
    return new CheckResult(run.violations().all(), run.deals(), run.positions(), modesNotWon);
  }

  private boolean isWonOrAborted(Mode mode, int effort) {
    try {
      return new ModeChecker<>(game, LocalRuntime.of(game).code(), mode, run).check(effort);
    } catch (CheckAbortedException recorded) {
      return true;
    }
  }
}
