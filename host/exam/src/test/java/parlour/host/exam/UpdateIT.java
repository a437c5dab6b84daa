package parlour.host.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.api.Move;
import parlour.fixture.Tally;
import parlour.host.play.Playthrough;
import parlour.host.play.PositionView;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.ThemeBundles;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.LocalRuntime;

class UpdateIT extends FelixTestBase {
  @Test
  void aNewVersionOrARebuildKeepsTheBoardScoreAndUndoHistory() {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();
    Playthrough open = host.play("tally", 4);
    PositionView before = open.view();

    for (String build : List.of("newer", "rebuilt")) {
      Game old = open.view().game();
      drop(build + ".jar", BundleFixture.tally("1.1.0").plan("diary", root.resolve(build)));
      host.plugins.refresh();

      assertThat(open.view().game()).isSameAs(host.games.require("tally")).isNotSameAs(old);
      assertThat(open.view().scene()).isEqualTo(before.scene());
      assertThat(open.view().standing()).isEqualTo(before.standing());
      assertThat(root.resolve(build)).content(UTF_8).hasLineCount(1);
    }
    IntStream.range(0, 4).forEach(move -> open.undo());
    assertThat(open.view().turn()).isZero();
    assertThat(host.bundles("test.tally")).hasSize(1);
  }

  static Stream<Arguments> failedUpdates() {
    return Stream.of(
        Arguments.of(BundleFixture.tally("2.0.0").imports("acme.absent").bytes(), "acme.absent"),
        Arguments.of(
            BundleFixture.tally("2.0.0").plan("activation", "throw").bytes(),
            "failed while starting: java.lang.IllegalStateException: butterfingers"),
        Arguments.of(
            BundleFixture.tally("2.0.0").plan("deal", "throw").bytes(), "failed while dealing"),
        Arguments.of(
            BundleFixture.tally("2.0.0").component("enabled=\"false\"").bytes(), "offers no game"),
        Arguments.of(BundleFixture.library("test.tally", "2.0.0").bytes(), "offers no game"),
        Arguments.of(
            BundleFixture.tally("2.0.0").plan("rules", 2).bytes(), "cannot continue your saved"),
        Arguments.of("not a jar".getBytes(UTF_8), "neither a jar nor a zip"));
  }

  @ParameterizedTest(name = "{index}: {1}")
  @MethodSource("failedUpdates")
  void theOldVersionPlaysOnWhenItsFileIsOverwrittenByAFailedUpdate(byte[] update, String reason)
      throws IOException {
    Path file = drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();
    Playthrough open = host.play("tally", 2);

    BundleFixture.write(file, own(update));
    assertThat(host.stateAndReason(file)).contains(reason);
    assertThat(host.notices).singleElement().asString().contains("tally.jar", reason);
    open.play(Move.parse(Tally.ROLL), true);
    assertThat(open.view().game().version()).isEqualTo("1.0.0");

    HostSession next = restart(host);
    assertThat(next.stateAndReason(file)).contains(reason);
    assertThat(next.version()).isEqualTo("1.0.0");
    assertThat(next.playthroughs.resume(next.games.require("tally")).view().turn()).isEqualTo(3);

    Files.delete(file);
    assertThat(next.list()).isEmpty();
  }

  @Test
  void anUpdateThatFailsWhileParlourIsClosedLeavesTheOldVersionPlaying() throws IOException {
    Path old = drop("tally-1.jar", BundleFixture.tally("1.0.0"));
    start().close();
    Files.delete(old);
    Path update = drop("tally-2.jar", BundleFixture.tally("2.0.0").plan("activation", "throw"));

    HostSession host = start();
    assertThat(host.list()).containsExactly("tally 1.0.0 active", "tally 2.0.0 rejected");

    host.plugins.remove(host.line(update));
    assertThat(host.list()).containsExactly("tally 1.0.0 active");
  }

  @Test
  void anUpdateThatCannotPlayIsRejectedEvenWithNoSaveToTryItOn() {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();

    Path file = drop("tally.jar", BundleFixture.tally("2.0.0").plan("roll", "throw"));

    assertThat(host.stateAndReason(file)).startsWith("rejected").contains("while playing a move");
    assertThat(restart(host).version()).isEqualTo("1.0.0");
  }

  @Test
  void aRefusedInstallLeavesTheFolderAsItWas() {
    Path file = drop("tally.jar", BundleFixture.tally("2.0.0"));
    HostSession host = start();
    Path changing = download("changing.jar", BundleFixture.tally("4.0.0"));
    InspectedPlugin agreed = host.plugins.inspect(changing);
    BundleFixture.tally("5.0.0").writeTo(changing);

    assertThatThrownBy(() -> host.plugins.install(agreed)).hasMessageContaining("changed");
    assertThatThrownBy(
            () -> host.plugins.install(download("old.jar", BundleFixture.tally("1.0.0"))))
        .hasMessage("old.jar cannot be installed. Version 2.0.0 is in use, from tally.jar.");
    assertThatThrownBy(
            () ->
                host.plugins.install(
                    download("bad.jar", BundleFixture.tally("3.0.0").plan("draw", "throw"))))
        .hasMessageContaining("butterfingers");
    assertThat(TempFiles.filesIn(plugin(""))).containsExactly(file);
    assertThat(host.list()).containsExactly("tally 2.0.0 active");
  }

  @Test
  void anUpdateThatStrandsASaveWaitsForThePlayerInEveryProcess() {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession window = start();
    Playthrough open = window.play("tally", 2);
    HostSession command = start();

    Plugin update =
        command.plugins.install(download("two.jar", BundleFixture.tally("2.0.0").plan("rules", 2)));
    assertThat(update.awaitsChoice()).isTrue();
    assertThat(window.list()).containsExactly("tally 1.0.0 active", "tally 2.0.0 waiting");

    command.plugins.updateAnyway(update);
    assertThat(window.version()).isEqualTo("2.0.0");
    assertThat(open.isClosed()).isTrue();

    command.plugins.rollBack(command.plugins.require("tally"));
    assertThat(window.version()).isEqualTo("1.0.0");
    assertThat(window.playthroughs.resume(window.games.require("tally")).view().turn())
        .isEqualTo(2);
  }

  @Test
  void newRulesThatUpgradeTheSaveGoThrough() {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();
    Playthrough open = host.play("tally", 2);

    drop("tally.jar", BundleFixture.tally("2.0.0").plan("rules", 2).plan("upgrades", true));

    assertThat(host.version()).isEqualTo("2.0.0");
    assertThat(open.view().turn()).isEqualTo(2);
  }

  @Test
  void goingBackLastsUntilThePlayerChangesTheirMind() {
    HostSession host = start();
    host.plugins.install(download("tally.jar", BundleFixture.tally("1.0.0")));
    Plugin update = host.plugins.install(download("tally.jar", BundleFixture.tally("2.0.0")));
    assertThat(host.list()).containsExactly("tally 2.0.0 active");
    assertThat(update.previous()).contains("1.0.0");

    host.plugins.rollBack(update);
    HostSession next = restart(host);
    assertThat(next.version()).isEqualTo("1.0.0");
    assertThat(next.stateAndReason(update.file()))
        .isEqualTo("superseded: You went back to version 1.0.0.");

    next.plugins.enable(next.line(update.file()));
    assertThat(next.version()).isEqualTo("2.0.0");
  }

  @Test
  void aBrokenThemeUpdateLeavesTheOldThemeOn() {
    Path file = drop("sea.jar", BundleFixture.theme("sea", "1.0.0"));
    HostSession host = start();

    drop("sea.jar", BundleFixture.theme("sea", "2.0.0").file("theme.json", "{\"format\": 99}"));

    assertThat(host.stateAndReason(file)).startsWith("rejected").contains("99");
    assertThat(host.service(ThemeBundles.class).all())
        .extracting(ThemeBundle::version)
        .containsExactly("1.0.0");
  }

  @Test
  void aHundredUpdatesLeaveNoClassLoaderFileOrThreadBehind() throws InterruptedException {
    drop("leak.jar", BundleFixture.game("leak", "1.0.0"));
    HostSession host = start();
    Playthrough open = host.play("leak", 1);
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();

    for (int build = 1; build <= 100; build++) {
      loaders.add(
          new WeakReference<>(
              LocalRuntime.of(open.view().game()).code().module().getClass().getClassLoader()));
      drop("leak.jar", BundleFixture.game("leak", "1.0." + build));
      host.plugins.refresh();
      open.play(Move.parse(Tally.ROLL), true);
    }

    assertThat(open.view().game().version()).isEqualTo("1.0.100");
    assertThat(open.view().turn()).isEqualTo(101);
    // Before the collector runs, since it would close a forgotten file by itself.
    assertThat(
            openFiles()
                .filter(
                    file -> file.contains(root.getFileName().toString()) && file.contains(".jar")))
        .hasSizeLessThan(2);
    for (int tries = 0;
        tries < 20 && loaders.stream().anyMatch(each -> !each.refersTo(null));
        tries++) {
      System.gc();
    }
    assertThat(loaders).allMatch(loader -> loader.refersTo(null));
    host.plugins.uninstall(host.plugins.require("leak"));
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      assertThat(thread.getName().endsWith("leak") && !ends(thread)).as(thread.getName()).isFalse();
    }
  }

  private static boolean ends(Thread thread) throws InterruptedException {
    thread.join(5_000);
    return !thread.isAlive();
  }

  /** Where the system tells, as Linux does. */
  private static Stream<String> openFiles() {
    return TempFiles.filesIn(Path.of("/proc/self/fd")).stream()
        .map(
            link -> {
              try {
                return Files.readSymbolicLink(link).toString();
              } catch (IOException closedMeanwhile) {
                return "";
              }
            });
  }
}
