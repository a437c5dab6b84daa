package parlour.host.app.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.host.app.ProductRunner;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameState;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.RefusedByGameException;
import parlour.host.runtime.Step;
import parlour.host.runtime.process.GameBuild;
import parlour.host.runtime.process.GameProcesses;
import parlour.host.runtime.stored.StoredDescription;

/** Real processes of the assembled product: what a game's faults cost, and what it can reach. */
@Timeout(120)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class GameProcessIT {
  private static final Duration LONG = Duration.ofMinutes(1);
  private static final Setup CLASSIC = new Setup("classic", Map.of());
  private static final Move SLIDE = new Move.Slide(Direction.LEFT);

  @TempDir static Path folder;
  private static GameBuild build;
  private static GameProcesses processes;
  private static Game game;

  /** Begun at once, so that its timeout passes while the other tests run. */
  private static CompletableFuture<Looped> looped;

  private record Looped(Game game, GameState last, Throwable fault) {}

  @BeforeAll
  static void load() throws IOException {
    build = buildOf(UnrulyGame.writeJar(folder.resolve("unruly.jar")));
    processes = processes(folder, LONG);
    game = processes.load(build, strictest(processes), LONG);
    looped = CompletableFuture.supplyAsync(GameProcessIT::loop, task -> new Thread(task).start());
  }

  @AfterAll
  static void endProcesses() {
    processes.close();
  }

  @ParameterizedTest
  @CsvSource({
    "exit, 1, it ended its own process (status 7)",
    "stray, 3, it ended its own process (status 8)",
    "leak, 1, it ran out of memory",
    "crash, 3, its process crashed",
    "garble, 1, it wrote something other than a reply"
  })
  void aFaultIsNamedAndPlayGoesOnFromTheLastGoodPosition(String fault, int slides, String cause) {
    // One slide leaves a state that is restored from JSON, and three one that must be replayed.
    GameState last = slide(game, slides);
    Step expected = game.runtime().play(last, SLIDE, true);

    assertThatThrownBy(() -> game.runtime().play(last, new Move.Use(fault), true))
        .isInstanceOf(GameFaultException.class)
        .hasMessageStartingWith("Unruly stopped while playing a move: " + cause);
    assertThat(game.runtime().play(last, SLIDE, true).board()).isEqualTo(expected.board());
  }

  @Test
  @Order(Integer.MAX_VALUE - 1)
  void aLoopCostsItsProcess() {
    Looped after = looped.join();

    assertThat(after.fault).hasMessageContaining("Unruly stopped responding while playing a move");
    assertThat(after.game.runtime().play(after.last, SLIDE, true).state().progress().turn())
        .isEqualTo(2);
  }

  private static Looped loop() {
    Game impatient = restore(processes, strictest(processes), Duration.ofSeconds(5));
    GameState last = slide(impatient, 1);
    return new Looped(
        impatient,
        last,
        catchThrowable(() -> impatient.runtime().play(last, new Move.Use("loop"), true)));
  }

  @Test
  void printingDoesNoHarmAndAStateThatWasDroppedIsMadeAgain() {
    GameState early = slide(game, 4);
    Step expected = game.runtime().play(early, new Move.Use("print"), false);
    slide(game, 100);

    assertThat(game.runtime().play(early, SLIDE, false).board()).isEqualTo(expected.board());
  }

  @Test
  void anAdvisorStopsWhenCancelledAndMovesAreAnsweredMeanwhile() throws InterruptedException {
    GameState state = slide(game, 1);
    Budget budget = Budget.of(Duration.ofHours(1));
    CountDownLatch asking = new CountDownLatch(1);
    CompletableFuture<Advice> advice =
        CompletableFuture.supplyAsync(
            () -> {
              asking.countDown();
              return game.runtime().advise(state, budget);
            });
    asking.await();
    slide(game, 20);
    budget.cancel();

    assertThat(advice.join().move()).contains(SLIDE);
  }

  @Test
  void serviceLoaderFindsTheGamesProvidersAndTheJdks() {
    assertThat(reach(game, "service own")).isEqualTo("42");
    assertThat(reach(game, "random L64X128MixRandom")).isEqualTo("L64X128MixRandom");
  }

  @Test
  void aSandboxedGameReachesNothingThatATrustedOneDoes() throws IOException {
    assumeTrue(
        processes.whyNoSandbox().isEmpty(),
        () -> "No sandbox here: " + processes.whyNoSandbox().orElseThrow());
    Path diary = Files.writeString(folder.resolve("diary.txt"), "private");
    Game trusted = restore(processes, Isolation.PROCESS, LONG);
    try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      List<String> commands =
          List.of(
              "read " + diary,
              "connect " + listener.getLocalPort(),
              "variable PATH",
              "process " + ProcessHandle.current().pid(),
              "write " + diary);

      assertThat(commands)
          .allSatisfy(command -> assertThat(reach(game, command)).isEqualTo("blocked"));
      assertThat(reach(game, "write /game/0.jar")).isEqualTo("blocked");
      Path archive = folder.resolve("game-sandbox.jsa");
      assertThat(archive).isNotEmptyFile();
      assertThat(reach(game, "write /archive/" + archive.getFileName())).isEqualTo("blocked");
      assertThat(diary).hasContent("private");
      assertThat(commands)
          .allSatisfy(command -> assertThat(reach(trusted, command)).isNotEqualTo("blocked"));
      assertThat(diary).hasContent("changed");
    }
  }

  /** Last, since it takes every new process for its own. */
  @Test
  @Order(Integer.MAX_VALUE)
  void aKnownGameStartsNoProcessUntilItIsCalledAndAnIdleOneEnds() {
    GameProcesses hasty = processes(folder, Duration.ofMillis(300));
    Set<ProcessHandle> before = children();
    Game known = restore(hasty, strictest(hasty), LONG);
    assertThat(known.runtime().sample()).isEqualTo(game.runtime().sample());
    assertThat(children()).isSubsetOf(before);

    GameState state = slide(known, 1);
    children().stream()
        .filter(child -> !before.contains(child))
        .forEach(child -> child.onExit().orTimeout(1, TimeUnit.MINUTES).join());

    assertThat(known.runtime().play(state, SLIDE, true).state().progress().turn()).isEqualTo(2);
    hasty.close();
  }

  @Test
  void noProcessOutlivesAHostThatIsKilledInMidLoop() throws IOException {
    Files.write(folder.resolve("unruly.json"), StoredDescription.write(game));
    Process host =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "-Dparlour.product=" + ProductRunner.FOLDER,
                "-cp",
                System.getProperty("java.class.path"),
                LoopingHost.class.getName(),
                folder.toString())
            .start();
    assertThat(host.inputReader(UTF_8).readLine()).isEqualTo("playing");
    List<ProcessHandle> workers = host.descendants().toList();

    host.destroyForcibly();

    assertThat(workers).isNotEmpty();
    workers.forEach(worker -> worker.onExit().orTimeout(1, TimeUnit.MINUTES).join());
  }

  /** A host with a game of each isolation about to loop. */
  static final class LoopingHost {
    public static void main(String[] arguments) throws IOException {
      Path folder = Path.of(arguments[0]);
      GameProcesses own = processes(folder, LONG);
      byte[] stored = Files.readAllBytes(folder.resolve("unruly.json"));
      for (Isolation isolation : EnumSet.of(strictest(own), Isolation.PROCESS)) {
        Game game =
            own.restore(buildOf(folder.resolve("unruly.jar")), isolation, LONG, stored)
                .orElseThrow();
        GameState state = slide(game, 0);
        new Thread(() -> game.runtime().play(state, new Move.Use("loop"), false)).start();
      }
      System.out.println("playing");
    }

    private LoopingHost() {}
  }

  private static GameProcesses processes(Path cache, Duration idleTime) {
    return new GameProcesses(ProductRunner.FOLDER.toAbsolutePath(), cache, idleTime);
  }

  private static GameBuild buildOf(Path jar) {
    return new GameBuild("Unruly", "1.0.0", "first", jar, List.of());
  }

  private static Isolation strictest(GameProcesses on) {
    return on.whyNoSandbox().isEmpty() ? Isolation.SANDBOX : Isolation.PROCESS;
  }

  private static Game restore(GameProcesses on, Isolation isolation, Duration timeout) {
    return on.restore(build, isolation, timeout, StoredDescription.write(game)).orElseThrow();
  }

  private static GameState slide(Game game, int times) {
    GameState state = game.runtime().deal(DealSpec.of(CLASSIC, 7)).state();
    for (int i = 0; i < times; i++) {
      state = game.runtime().play(state, SLIDE, false).state();
    }
    return state;
  }

  private static String reach(Game game, String command) {
    DealSpec spec = new DealSpec(CLASSIC, 1, Optional.of(command), Optional.empty());
    return catchThrowableOfType(RefusedByGameException.class, () -> game.runtime().deal(spec))
        .getMessage();
  }

  private static Set<ProcessHandle> children() {
    return ProcessHandle.current().children().collect(Collectors.toSet());
  }
}
