package parlour.mahjong;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Outlook;
import parlour.api.PackLevel;
import parlour.api.Spot;

/**
 * Tries layout files, or with no arguments the game's own layouts. It deals each five times and
 * wins each deal by hints. Then it plays each deal at random, and asks the solver about every tenth
 * position with its proof taken away, for up to a second.
 */
final class LayoutBenchmark {
  private static final int SEEDS = 5;

  private final Map<String, Integer> counts = new TreeMap<>();
  private final List<Long> dealTimes = new ArrayList<>();
  private final List<Long> solveTimes = new ArrayList<>();

  public static void main(String[] files) throws IOException {
    LayoutBenchmark benchmark = new LayoutBenchmark();
    for (String file : files) {
      benchmark.tryFile(Path.of(file));
    }
    for (int level = 1; files.length == 0 && level <= Layouts.NAMES.size(); level++) {
      List<Spot> layout = Layouts.load(level);
      benchmark.tryDeals(dice -> Rules.deal(layout, dice), "level " + level);
    }
    benchmark.counts.forEach((what, count) -> System.out.println(count + " " + what));
    report("a deal", benchmark.dealTimes);
    report("an outlook", benchmark.solveTimes);
  }

  private void tryFile(Path file) throws IOException {
    LayoutPackReader reader = new LayoutPackReader();
    for (PackLevel level :
        reader.read(Files.readString(file, StandardCharsets.ISO_8859_1)).state().levels()) {
      count(
          level
              .problem()
              .map(problem -> "refused: " + file.getFileName() + " " + problem)
              .orElse("layouts loaded"));
      if (level.problem().isEmpty()) {
        tryDeals(
            dice -> reader.deal(level.text(), Game.level(1), dice), file.getFileName().toString());
      }
    }
  }

  private void tryDeals(Function<Dice, Outcome<Table>> dealer, String name) {
    for (int seed = 1; seed <= SEEDS; seed++) {
      long start = System.nanoTime();
      Outcome<Table> deal = dealer.apply(Dice.forDeal(seed));
      dealTimes.add(System.nanoTime() - start);
      if (deal instanceof Outcome.Accepted<Table> dealt) {
        count(Game.hintsWin(dealt.state()) ? "deals won by hints" : "deals not won: " + name);
        List<Table> game = Game.randomGame(dealt.state(), Dice.of(seed));
        for (int i = 0; i < game.size(); i += 10) {
          solve(game.get(i));
        }
      } else {
        count("not dealt: " + name);
      }
    }
  }

  private void solve(Table table) {
    long start = System.nanoTime();
    Outlook outlook = new PairingSearch(table, Budget.of(Duration.ofSeconds(1))).run();
    solveTimes.add(System.nanoTime() - start);
    count("positions " + outlook.name().toLowerCase(Locale.ROOT));
  }

  private void count(String what) {
    counts.merge(what, 1, Integer::sum);
  }

  private static void report(String what, List<Long> nanos) {
    List<Long> sorted = nanos.stream().sorted().toList();
    System.out.printf(
        Locale.ROOT,
        "%s: median %.1f ms, p99 %.1f ms%n",
        what,
        sorted.get(sorted.size() / 2) / 1e6,
        sorted.get(sorted.size() * 99 / 100) / 1e6);
  }
}
