package parlour.sokoban;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.Text;
import parlour.api.Turn;

/**
 * Tries real collections, which the repository does not hold. It loads each file, replays the
 * solution in a {@code .sol} file of the same name if there is one, and gives the solver a time for
 * each level. The arguments are that time in milliseconds, or 0 for no solving, and the files.
 */
final class CollectionBenchmark {
  private static final Duration SLICE = Duration.ofMillis(10);

  private final Map<String, Integer> counts = new LinkedHashMap<>();
  private final CollectionReader reader = new CollectionReader();
  private final Duration time;

  private CollectionBenchmark(Duration time) {
    this.time = time;
  }

  public static void main(String[] arguments) throws IOException {
    CollectionBenchmark benchmark =
        new CollectionBenchmark(Duration.ofMillis(Long.parseLong(arguments[0])));
    for (String file : List.of(arguments).subList(1, arguments.length)) {
      benchmark.tryFile(Path.of(file));
    }
    benchmark.counts.forEach((what, count) -> System.out.println(count + " " + what));
  }

  private void tryFile(Path file) throws IOException {
    Outcome<Pack> pack =
        reader.read(String.join("\n", Files.readAllLines(file, StandardCharsets.ISO_8859_1)));
    count("files read", pack instanceof Outcome.Accepted, file + ": " + pack);
    Path solution = Path.of(file.toString().replaceFirst("\\.\\w+$", "") + ".sol");
    for (PackLevel level :
        pack instanceof Outcome.Accepted ? pack.state().levels() : List.<PackLevel>of()) {
      String where = file.getFileName() + ", line " + level.line();
      count("levels loaded", level.problem().isEmpty(), where + ": " + level.problem());
      if (level.problem().isEmpty()) {
        Warehouse start = reader.deal(level.text(), Modes.levels().defaults(), Dice.of(0)).state();
        if (Files.exists(solution)) {
          Outcome<List<Move>> moves = new Lurd().read(start, Files.readString(solution));
          count(
              "solutions replayed to a win",
              moves instanceof Outcome.Accepted && wins(start, moves.state()),
              where);
        }
        if (!time.isZero()) {
          Advice advice = solve(start);
          count("levels solved", wins(start, advice.plan()), where + ": " + advice.outlook());
        }
      }
    }
  }

  /** Counts this thread's processor time, so that a busy machine gives the same result. */
  private Advice solve(Warehouse start) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long end = clock.getCurrentThreadCpuTime() + time.toNanos();
    PushSolver solver = new PushSolver();
    Advice advice;
    do {
      advice = solver.advise(start, Budget.of(SLICE));
    } while (advice.reason().equals(Optional.of(Text.of("hint.no-time")))
        && clock.getCurrentThreadCpuTime() < end);
    return clock.getCurrentThreadCpuTime() <= end ? advice : Advice.NONE;
  }

  private static boolean wins(Warehouse start, List<Move> moves) {
    Warehouse now = start;
    for (Move move : moves) {
      now = new Rules().play(now, move, Turn.unwatched(Dice.of(0))).state();
    }
    return now.isSolved();
  }

  private void count(String what, boolean success, String detail) {
    counts.merge(success ? what : "not " + what, 1, Integer::sum);
    if (!success) {
      System.err.println("not " + what + ": " + detail);
    }
  }
}
