package parlour.host.cli.check;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;
import parlour.host.core.deal.Deal;
import parlour.host.core.game.Game;
import parlour.host.core.plugin.Trial;

/** Walks a game through every mode, level and end of an option's range, and then unloads it. */
final class Checker {
  private static final int MOST_LEVELS = 100;

  /** A setup other than a mode's default gets this many times fewer positions. */
  private static final int SHORTER = 30;

  /** What a check found, and how much it tried. */
  record Verdict(List<Findings.Finding> findings, int deals, int positions) {}

  private final Findings findings = new Findings();
  private final Trial trial;
  private final LongSupplier nanoClock;
  private long seed;
  private int deals;
  private int positions;

  Checker(Trial trial, long firstSeed, LongSupplier nanoClock) {
    this.trial = trial;
    this.seed = firstSeed;
    this.nanoClock = nanoClock;
  }

  /** Tries about this many positions of each mode as it comes, and a few of each other setup. */
  Verdict check(int effort) {
    Game game = trial.game();
    new Proofreader(game, findings).readBundle();
    for (Mode mode : game.info().modes()) {
      try {
        walk(game, mode.defaults(), effort, effort / 2);
        for (Setup setup : variations(mode)) {
          walk(game, setup, effort / SHORTER, effort / SHORTER);
        }
      } catch (Broken broken) {
        if (game.guard().hasHung()) {
          return new Verdict(findings.all(), deals, positions);
        }
      }
    }
    if (!trial.isCollected()) {
      findings.add(Fault.LEAK, game.id());
    }
    return new Verdict(findings.all(), deals, positions);
  }

  private void walk(Game game, Setup setup, int wanted, int longest) {
    int enough = positions + wanted;
    do {
      Deal deal = new Deal(game.id(), setup, seed++, Optional.empty(), Optional.empty());
      boolean advised = ++deals % 2 == 0;
      positions +=
          new Walk<>(game, game.rules(), deal, findings, nanoClock)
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
      int levels = range.id().equals(Mode.LEVEL) ? Math.min(mode.levels(), MOST_LEVELS) : 0;
      return IntStream.concat(
              IntStream.rangeClosed(1, levels), IntStream.of(range.min(), range.max()))
          .mapToObj(Integer::toString);
    }
    return option instanceof Option.Choice choice
        ? choice.values().stream()
        : Stream.of("true", "false");
  }
}
