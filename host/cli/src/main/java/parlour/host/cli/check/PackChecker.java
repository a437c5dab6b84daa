package parlour.host.cli.check;

import static parlour.host.cli.check.Violations.TEXTS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import parlour.api.PackLevel;
import parlour.host.base.text.Message;
import parlour.host.cli.check.LevelCheckJob.Finding;
import parlour.host.cli.check.LevelCheckJob.Verdict;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.LevelPack;

/** Says of each level in a pack whether a bot could win it, or why it cannot be played. */
final class PackChecker {
  /** Each batch starts a process. The first are small, so that lines appear soon. */
  private static final int MIN_BATCH = 20;

  private static final int MAX_BATCH = 200;

  private final Game game;
  private final LevelPack pack;
  private final long seed;
  private final int millis;
  private final Consumer<Message> print;
  private final List<Verdict> verdicts = new ArrayList<>();

  PackChecker(Game game, LevelPack pack, long seed, int millis, Consumer<Message> print) {
    this.game = game;
    this.pack = pack;
    this.seed = seed;
    this.millis = millis;
    this.print = print;
  }

  /** Prints a line for each level and then the totals, and gives the number of levels to fix. */
  int check() {
    int size = pack.pack().levels().size();
    while (verdicts.size() < size) {
      int done = verdicts.size();
      checkBatch(done + 1, Math.min(size, done + Math.max(MIN_BATCH, Math.min(MAX_BATCH, done))));
    }
    int faults = count(Verdict.PROVED_LOST) + count(Verdict.UNPLAYABLE);
    print.accept(TEXTS.message("pack.totals", size, pack.id(), game.name(), count(Verdict.WON)));
    if (faults > 0) {
      print.accept(TEXTS.message("failed", faults, pack.id()));
    }
    return faults;
  }

  private void checkBatch(int first, int last) {
    List<Deal> deals =
        IntStream.rangeClosed(first, last)
            .filter(number -> level(number).problem().isEmpty())
            .mapToObj(number -> Deals.ofLevel(game, pack, number).withSeed(seed))
            .toList();
    Iterator<Finding> played =
        game.runtime().run(new LevelCheckJob(deals, millis), progress -> {}).findings().iterator();
    for (int number = first; number <= last; number++) {
      PackLevel level = level(number);
      Finding finding =
          level
              .problem()
              .map(problem -> new Finding(Verdict.UNPLAYABLE, game.texts().message(problem)))
              .orElseGet(played::next);
      verdicts.add(finding.verdict());
      print.accept(
          TEXTS.message(
              level.title().isEmpty() ? "pack.level" : "pack.titled-level",
              Integer.toString(number),
              Integer.toString(level.line()),
              finding.words(),
              level.title()));
    }
  }

  private PackLevel level(int number) {
    return pack.pack().levels().get(number - 1);
  }

  private int count(Verdict verdict) {
    return Collections.frequency(verdicts, verdict);
  }
}
