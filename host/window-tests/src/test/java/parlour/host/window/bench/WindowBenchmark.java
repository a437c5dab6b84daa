package parlour.host.window.bench;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import parlour.host.launcher.EmbeddedFramework;
import parlour.host.window.bench.BenchmarkDriver.InputResponse;

/**
 * Plays the real product at 1280×800 on the display that it is given, and prints what it measured
 * as {@code name value unit} lines.
 *
 * <p>{@code ./parlour bench} runs it, with the product's folder, a profile of its own, and the
 * cases. A frame's time runs from the start of its pulse until its pixels have been handed to the
 * display; latency from the input event to the end of the first frame in which a sprite differs;
 * and a swap from the key to the end of its last frame.
 */
public final class WindowBenchmark {
  /** Moves that load classes and paint first pictures, and are left out. */
  private static final int WARM_UP = 3;

  /** With no frame for this long, an animation is over. */
  private static final Duration QUIET_TIME = Duration.ofMillis(300);

  private static final int THEMES = 5;
  private static final int LATENCY_ROUNDS = 10;
  private static final int AUTOPLAYED_MOVES = 25;
  private static final int THEME_SWAPS = 100;
  private static final int MOVES_IN_AN_HOUR = 6400;
  private static final int MOVES_PER_GAME = 80;
  private static final List<KeyCode> SLIDES =
      List.of(KeyCode.LEFT, KeyCode.UP, KeyCode.RIGHT, KeyCode.DOWN);

  /** Taken before the host points {@code System.out} at standard error. */
  private static final PrintStream RESULTS = System.out;

  private final EmbeddedFramework framework;
  private final BenchmarkDriver driver;

  private WindowBenchmark(EmbeddedFramework framework, int speed) {
    this.framework = framework;
    this.driver = new BenchmarkDriver(1280, 800, QUIET_TIME.dividedBy(speed));
  }

  public static void main(String[] arguments) throws Exception {
    Locale.setDefault(Locale.ENGLISH);
    CountDownLatch started = new CountDownLatch(1);
    Platform.startup(started::countDown);
    started.await();
    List<String> cases = List.of(arguments).subList(2, arguments.length);
    int status = 1;
    try {
      Path profile = Files.createDirectories(Path.of(arguments[1]));
      // For latency only the first frame of a move counts, so the rest may hurry.
      int speed = cases.contains("latency") ? 4 : 1;
      Files.writeString(
          profile.resolve("settings.json"), "{\"animationSpeed\":" + 100 * speed + "}");
      EmbeddedFramework framework =
          EmbeddedFramework.boot(
              Path.of(arguments[0]), profile, /* window= */ true, /* safeMode= */ false);
      new Thread(framework::run, "parlour").start();
      WindowBenchmark benchmark = new WindowBenchmark(framework, speed);
      (cases.isEmpty() ? List.of("cascade", "pick", "slide", "map", "themes") : cases)
          .forEach(benchmark::measure);
      status = 0;
    } catch (IOException | RuntimeException failure) {
      System.err.println("The benchmark failed: " + failure);
    } finally {
      System.exit(status);
    }
  }

  private void measure(String name) {
    switch (name) {
      case "cascade" -> reportFrames(name, cascade(1, 15));
      case "pick" -> reportFrames(name, pick(1, 30));
      case "slide" -> {
        reportFrames(name, slide(1, 50));
        print("idle.frames", driver.idleFrames(), "frames/s");
      }
      case "latency" -> measureLatency();
      case "solitaire", "sudoku", "nonogram", "reversi", "sokoban", "mahjong" -> watch(name);
      case "win" -> winSolitaire();
      case "map" -> scrollMap(name, "#mode-match3-adventure");
      case "pack-map" -> scrollMap(name, "#packs-sokoban");
      case "themes" -> swapThemes();
      case "soak" -> soak();
      default -> throw new IllegalArgumentException("There is no case " + name);
    }
  }

  private List<InputResponse> cascade(int seed, int moves) {
    open(seed, "match3", "--mode", "classic", "--set", "kinds=5");
    return play(
        moves,
        move -> {
          List<Point2D> cells = driver.hint();
          return driver.drag(cells.get(0), cells.get(1));
        });
  }

  private List<InputResponse> pick(int seed, int moves) {
    open(seed, "tiletray", "--mode", "summit");
    return play(
        moves,
        move -> {
          driver.hint();
          return driver.key(KeyCode.ENTER);
        });
  }

  private List<InputResponse> slide(int seed, int moves) {
    open(seed, "2048", "--position", crowdedBoard());
    return play(moves, move -> driver.key(SLIDES.get(move % SLIDES.size())));
  }

  private List<InputResponse> play(int moves, Function<Integer, Runnable> input) {
    return IntStream.range(0, WARM_UP + moves)
        .mapToObj(move -> driver.play(input.apply(move)))
        .toList()
        .subList(WARM_UP, WARM_UP + moves);
  }

  /** A thousand moves, with the three games taking turns. */
  private void measureLatency() {
    Map<String, List<InputResponse>> byCase =
        Map.of("cascade", new ArrayList<>(), "pick", new ArrayList<>(), "slide", new ArrayList<>());
    for (int seed = 1; seed <= LATENCY_ROUNDS; seed++) {
      byCase.get("cascade").addAll(cascade(seed, 30));
      byCase.get("pick").addAll(pick(seed, 30));
      byCase.get("slide").addAll(slide(seed, 40));
    }
    byCase.forEach(
        (name, answers) ->
            printPercentiles(name + ".latency", answers.stream().map(InputResponse::latency)));
    printPercentiles(
        "latency", byCase.values().stream().flatMap(List::stream).map(InputResponse::latency));
  }

  /** Autoplay in a game of the catalogue. */
  private void watch(String game) {
    framework.run("install", game);
    open(1, game);
    List<FrameRecorder.FrameTiming> frames =
        driver.framesOf(() -> driver.autoplay(AUTOPLAYED_MOVES, 2));
    print(game + ".frames", frames.size(), "frames");
    printPercentiles(game + ".frame", frames.stream().map(frame -> frame.end() - frame.start()));
  }

  private void reportFrames(String name, List<InputResponse> answers) {
    List<FrameRecorder.FrameTiming> frames =
        answers.stream().flatMap(response -> response.frames().stream()).toList();
    print(name + ".frames", frames.size(), "frames");
    printPercentiles(name + ".frame", frames.stream().map(frame -> frame.end() - frame.start()));
    // A move's first frame would also count the wait before it.
    printPercentiles(
        name + ".frame-cpu",
        answers.stream()
            .flatMap(response -> response.frames().stream().skip(1))
            .map(FrameRecorder.FrameTiming::processor));
  }

  /** One click sends all 52 cards home, and the display follows. The first win is left out. */
  private void winSolitaire() {
    framework.run("install", "solitaire");
    String columns =
        Stream.of("C", "D", "H", "S")
            .map(suit -> "K Q J T 9 8 7 6 5 4 3 2 A ".replace(" ", suit + " "))
            .collect(Collectors.joining("/"));
    List<FrameRecorder.FrameTiming> frames = new ArrayList<>();
    for (int win = 0; win < 3; win++) {
      open(1, "2048");
      open(1, "solitaire", "--mode", "freecell", "--position", columns);
      driver.hint();
      List<FrameRecorder.FrameTiming> seen = driver.play(driver.key(KeyCode.ENTER)).frames();
      frames.addAll(win == 0 ? List.of() : seen.subList(1, seen.size()));
    }
    print("win.frames", frames.size(), "frames");
    printPercentiles("win.frame", frames.stream().map(frame -> frame.end() - frame.start()));
    printPercentiles("win.frame-cpu", frames.stream().map(FrameRecorder.FrameTiming::processor));
  }

  private void scrollMap(String name, String link) {
    List<FrameRecorder.FrameTiming> frames = driver.scrollMap(link, 12, 360);
    printPercentiles(name + ".frame", frames.stream().map(frame -> frame.end() - frame.start()));
    printPercentiles(
        name + ".frame-cpu", frames.stream().skip(1).map(FrameRecorder.FrameTiming::processor));
  }

  private void swapThemes() {
    open(1, "match3");
    swap(10);
    double before = heap();
    printPercentiles("theme-swap", swap(THEME_SWAPS).stream());
    print("theme-swap.heap-before", before, "MB");
    print("theme-swap.heap-after", heap(), "MB");
  }

  /** An hour of autoplay at sixteen times its pace, with a new game and theme every few seconds. */
  private void soak() {
    int moves = autoplay(MOVES_IN_AN_HOUR / 3);
    printResources("early");
    moves += autoplay(MOVES_IN_AN_HOUR - moves);
    printResources("late");
    print("soak.moves", moves, "moves");
  }

  /** Plays whole rounds of every game in every theme, and returns how many moves they took. */
  private int autoplay(int atLeast) {
    int moves = 0;
    while (moves < atLeast) {
      for (int theme = 0; theme < THEMES; theme++) {
        for (String game : List.of("2048", "match3", "tiletray")) {
          open(1, game);
          moves += driver.autoplay(MOVES_PER_GAME, 16);
        }
        open(1, "2048");
        swap(1);
      }
    }
    return moves;
  }

  private void printResources(String when) {
    print("soak.heap-" + when, heap(), "MB");
    print("soak.threads-" + when, ManagementFactory.getThreadMXBean().getThreadCount(), "threads");
    print(
        "soak.files-" + when,
        (double)
            ManagementFactory.getPlatformMXBean(UnixOperatingSystemMXBean.class)
                .getOpenFileDescriptorCount(),
        "files");
  }

  private List<Long> swap(int times) {
    return Stream.generate(() -> driver.play(driver.key(KeyCode.T)))
        .limit(times)
        .map(
            response -> response.frames().get(response.frames().size() - 1).end() - response.time())
        .toList();
  }

  private void open(int seed, String... setup) {
    String[] line =
        Stream.of(List.of("play"), List.of(setup), List.of("--seed", Integer.toString(seed)))
            .flatMap(List::stream)
            .toArray(String[]::new);
    driver.open(() -> framework.run(line));
  }

  /** Forty tiles on 8×8, few of which merge. */
  private static String crowdedBoard() {
    return IntStream.range(0, 8)
        .mapToObj(
            row ->
                IntStream.range(0, 8)
                    .mapToObj(
                        column ->
                            (row + column) % 8 < 3
                                ? "0"
                                : Integer.toString(2 << ((3 * row + column) % 6)))
                    .collect(Collectors.joining(" ")))
        .collect(Collectors.joining("/"));
  }

  /**
   * The least heap in use over a round of the themes. JavaFX lets go of an image's texture only in
   * a frame after the image was collected, so a single reading varies by tens of megabytes.
   */
  private double heap() {
    double least = collected();
    for (int theme = 0; theme < THEMES; theme++) {
      swap(1);
      least = Math.min(least, collected());
    }
    return least;
  }

  private static double collected() {
    for (int round = 0; round < 4; round++) {
      ManagementFactory.getMemoryMXBean().gc();
    }
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
  }

  private static void printPercentiles(String name, Stream<Long> nanos) {
    List<Long> sorted = nanos.sorted().toList();
    for (int percent : List.of(50, 95, 99)) {
      print(
          name + ".p" + percent,
          sorted.get((int) Math.ceil(sorted.size() * percent / 100.0) - 1) / 1e6,
          "ms");
    }
  }

  private static void print(String name, double value, String unit) {
    RESULTS.printf(Locale.ROOT, "%s %.1f %s%n", name, value, unit);
  }
}
