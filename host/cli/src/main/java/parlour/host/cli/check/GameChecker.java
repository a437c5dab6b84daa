package parlour.host.cli.check;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;
import parlour.host.play.deal.Deal;
import parlour.host.plugins.StandaloneGame;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.LocalRuntime;

/** Walks a game through every mode, level and end of an option's range, and then unloads it. */
final class GameChecker {
  private static final int MAX_LEVELS = 100;

  /** A setup other than a mode's default gets this many times fewer positions. */
  private static final int VARIATION_DIVISOR = 30;

  /** What a check found, and how much it tried. */
  record CheckResult(List<Violations.Violation> violations, int deals, int positions) {}

  private final Violations violations = new Violations();
  private final StandaloneGame standaloneGame;
  private final LongSupplier nanoClock;
  private long seed;
  private int deals;
  private int positions;

  GameChecker(StandaloneGame standaloneGame, long firstSeed, LongSupplier nanoClock) {
    this.standaloneGame = standaloneGame;
    this.seed = firstSeed;
    this.nanoClock = nanoClock;
  }

  /** Tries about this many positions of each mode as it comes, and a few of each other setup. */
  CheckResult check(int effort) {
    Game game = standaloneGame.game();
    new ResourceChecker(game, violations).checkBundle();
    for (Mode mode : game.info().modes()) {
      try {
        checkSetup(game, mode.defaults(), effort, effort / 2);
        for (Setup setup : variations(mode)) {
          checkSetup(game, setup, effort / VARIATION_DIVISOR, effort / VARIATION_DIVISOR);
        }
      } catch (CheckAbortedException exception) {
        if (game.runtime().hasHung()) {
          return new CheckResult(violations.all(), deals, positions);
        }
      }
    }
    if (!standaloneGame.isCollected()) {
      violations.add(ViolationKind.LEAK, game.id());
    }
    return new CheckResult(violations.all(), deals, positions);
  }

  private void checkSetup(Game game, Setup setup, int wanted, int longest) {
    int enough = positions + wanted;
    do {
      Deal deal = new Deal(game.id(), setup, seed++, Optional.empty(), Optional.empty());
      boolean advised = ++deals % 2 == 0;
      positions +=
          new DealChecker<>(game, LocalRuntime.of(game).code(), deal, violations, nanoClock)
              .play(Math.max(1, longest), advised);
    } while (positions < enough);
  }

  private static List<Setup> variations(Mode mode) {
    return mode.options().stream()
        .flatMap(
            option -> values(option, mode).map(value -> mode.defaults().with(option.id(), value)))
        .filter(setup -> !setup.equals(mode.defaults()))
        .distinct()
        .toList();
  }

  private static Stream<String> values(Option option, Mode mode) {
    if (option instanceof Option.Range range) {
      int levels = range.id().equals(Mode.LEVEL) ? Math.min(mode.levels(), MAX_LEVELS) : 0;
      return IntStream.concat(
              IntStream.rangeClosed(1, levels), IntStream.of(range.min(), range.max()))
          .mapToObj(Integer::toString);
    }
    return option instanceof Option.Choice choice
        ? choice.values().stream()
        : Stream.of("true", "false");
  }
}
