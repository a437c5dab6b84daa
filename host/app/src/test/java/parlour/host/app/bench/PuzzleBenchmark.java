package parlour.host.app.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;
import parlour.api.GameModule;
import parlour.api.Setup;
import parlour.nonogram.Nonogram;
import parlour.sudoku.Sudoku;

/** How long Sudoku and Nonogram take to deal, with Sudoku beside Debian's {@code qqwing}. */
final class PuzzleBenchmark {
  private static final int DEALS = 300;

  /** Each of our grades with the nearest of qqwing's, whose expert puzzles need a guess. */
  private static final List<List<String>> GRADES =
      List.of(
          List.of("easy", "easy"),
          List.of("medium", "intermediate"),
          List.of("hard", "intermediate"),
          List.of("expert", "expert"));

  private PuzzleBenchmark() {}

  static void measure() throws InterruptedException {
    for (List<String> grades : GRADES) {
      List<Double> millis = deals(new Sudoku(), "classic", "difficulty", grades.get(0));
      String what = "A Sudoku deal, " + grades.get(0);
      double mean = millis.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
      new Measurement(what + ", p99", Measurement.quantile(millis, 0.99), "ms").atMost(250);
      new Measurement(what + ", mean", mean, "ms").report();
      try {
        double theirs = qqwing(grades.get(1));
        new Measurement("  qqwing, " + grades.get(1) + ", mean", theirs, "ms").report();
        new Measurement("  ours as a share of qqwing's", 100 * mean / theirs, "%").report();
      } catch (IOException e) {
        System.out.println("  qqwing could not be run: " + e.getMessage());
      }
    }
    List<Double> millis = deals(new Nonogram(), "random", "size", 25);
    new Measurement("A Nonogram deal, 25 by 25, p99", Measurement.quantile(millis, 0.99), "ms")
        .atMost(250);
  }

  private static List<Double> deals(GameModule<?> game, String mode, String option, Object value) {
    Setup setup = game.info().mode(mode).orElseThrow().defaults().with(option, value);
    List<Double> millis = new ArrayList<>();
    for (int seed = 0; seed < DEALS; seed++) {
      long start = System.nanoTime();
      game.engine().deal(setup, Dice.forDeal(seed));
      millis.add(Measurement.millisSince(start));
    }
    return millis;
  }

  /** Milliseconds a puzzle, with the symmetry that ours have. */
  private static double qqwing(String grade) throws IOException, InterruptedException {
    String command = "qqwing --generate " + DEALS + " --symmetry rotate180 --difficulty " + grade;
    long start = System.nanoTime();
    int status =
        new ProcessBuilder(command.split(" "))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor();
    if (status != 0) {
      throw new IOException(command + " exited with " + status);
    }
    return Measurement.millisSince(start) / DEALS;
  }
}
