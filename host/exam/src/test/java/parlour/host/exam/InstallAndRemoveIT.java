package parlour.host.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import parlour.host.play.Playthrough;
import parlour.host.play.PositionView;
import parlour.host.plugins.StandaloneGame;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.ThemeBundles;
import parlour.host.runtime.Game;

class InstallAndRemoveIT extends FelixTestBase {
  @Test
  void aGameAndAThemeAppearAndLeaveWithTheirFiles() throws IOException {
    HostSession host = start();
    ThemeBundles themes = host.service(ThemeBundles.class);

    Path game = drop("tally.jar", BundleFixture.tally("1.0.0"));
    Path theme =
        drop("sea.jar", BundleFixture.theme("sea", "1.0.0").file("notes/a #1 海.txt", "waves"));
    host.await(() -> host.games.all().size() == 1 && themes.all().size() == 1);

    ThemeBundle sea = themes.await().get(0);
    assertThat(host.list()).containsExactly("tally 1.0.0 active", "sea 1.0.0 active");
    assertThat(sea.entries()).contains("theme.json", "notes/a #1 海.txt");
    assertThat(sea.read("notes/a #1 海.txt").orElseThrow()).asString(UTF_8).isEqualTo("waves");
    assertThat(host.bundles("parlour.theme.sea"))
        .singleElement()
        .matches(b -> b.getState() != Bundle.ACTIVE);

    Files.delete(game);
    Files.delete(theme);
    host.await(() -> host.plugins.all().isEmpty());

    assertThat(host.games.all()).isEmpty();
    assertThat(themes.all()).isEmpty();
    assertThat(sea.read("theme.json")).isEmpty();
    assertThat(host.bundles("test.tally")).isEmpty();
  }

  @Test
  void aGameRemovedFromTheTableFindsItsSaveWhenItReturns() throws IOException {
    Path file = drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();
    Playthrough open = host.play("tally", 3);
    long score = open.view().standing().score();

    Files.delete(file);
    assertThat(host.list()).isEmpty();
    assertThat(open.isClosed()).isTrue();
    assertThatThrownBy(() -> host.games.require("tally")).hasMessageContaining("no game \"tally\"");

    drop("back.jar", BundleFixture.tally("1.0.0"));
    PositionView resumed = host.playthroughs.resume(host.games.require(" Tally ")).view();
    assertThat(resumed.turn()).isEqualTo(3);
    assertThat(resumed.standing().score()).isEqualTo(score);
  }

  @Test
  void aStalledCopyIsInstalledOnceAndIdenticalBytesNever() throws IOException {
    Path diary = root.resolve("diary");
    byte[] jar = own(BundleFixture.tally("1.0.0").plan("diary", diary).bytes());
    HostSession host = start();

    Path file = BundleFixture.write(plugin("tally.jar"), Arrays.copyOf(jar, jar.length / 2));
    assertThat(host.stateAndReason(file)).contains("incomplete");
    Files.write(
        file, Arrays.copyOfRange(jar, jar.length / 2, jar.length), StandardOpenOption.APPEND);
    host.await(() -> host.games.find("tally").isPresent());
    BundleFixture.write(file, jar);
    host.plugins.install(BundleFixture.write(root.resolve("same.jar"), jar));
    Files.move(file, plugin("renamed.jar"));

    assertThat(host.list()).containsExactly("tally 1.0.0 active");
    assertThat(diary).content(UTF_8).hasLineCount(1);
    assertThat(host.notices).isEmpty();
  }

  @Test
  void threeFilesOfOneGameGiveOneCardInAnyOrder() throws IOException {
    HostSession host = start();
    List<String> names = List.of("v1.jar", "v2.jar", "v2 (1).jar");
    for (String order : List.of("012", "021", "102", "120", "201", "210")) {
      for (int index : order.chars().toArray()) {
        drop(names.get(index - '0'), BundleFixture.tally(index == '0' ? "1.0.0" : "2.0.0"));
        host.plugins.refresh();
      }
      assertThat(host.games.all()).extracting(Game::version).containsExactly("2.0.0");
      assertThat(names.stream().map(name -> host.stateAndReason(plugin(name))))
          .as(order)
          .containsExactly(
              "superseded: Version 2.0.0 is in use, from v2.jar.",
              "active",
              "superseded: It is the same file as v2.jar.");
      assertThat(host.plugins.uninstall(host.plugins.require("tally"))).isTrue();
      assertThat(plugin("")).isEmptyDirectory();
    }
  }

  @Test
  void aGameWaitsForItsLibraryAndFollowsItsUpdates() throws IOException {
    Path game =
        drop("tally.jar", BundleFixture.tally("1.0.0").imports("acme.dice;version=\"[1.2,2)\""));
    drop("too-new.jar", BundleFixture.library("acme.dice", "2.0.0"));
    HostSession host = start();
    assertThat(host.stateAndReason(game))
        .startsWith("waiting: Needs a library with the package acme.dice (1.2 or later)");

    Path library =
        drop(
            "dice.jar",
            BundleFixture.library("acme.dice", "1.2.0").header("Import-Package", "acme.wood"));
    drop("wood.jar", BundleFixture.library("acme.wood", "1.0.0"));
    host.await(() -> host.games.find("tally").isPresent());
    Playthrough open = host.play("tally", 2);
    Game before = open.view().game();

    drop("dice.jar", BundleFixture.library("acme.dice", "1.3.0"));
    assertThat(host.list()).contains("tally 1.0.0 active", "acme.dice 1.3.0 active");
    assertThat(open.view().game()).isNotSameAs(before);
    assertThat(open.view().turn()).isEqualTo(2);

    Files.delete(library);
    assertThat(host.stateAndReason(game)).startsWith("waiting");
    assertThat(host.games.all()).isEmpty();
  }

  @Test
  void aShippedGameCanBeDisabledOrReplacedButNotRemoved() {
    Path shipped = ship("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();
    host.plugins.install(download("new.jar", BundleFixture.tally("1.1.0")));
    assertThat(host.list()).containsExactly("tally 1.1.0 active", "tally 1.0.0 superseded");

    assertThat(host.plugins.uninstall(host.plugins.require("tally"))).isFalse();
    HostSession next = restart(host);
    assertThat(next.list()).containsExactly("tally 1.0.0 disabled");
    assertThatThrownBy(() -> next.games.require("tally"))
        .hasMessage("Game of tally cannot be played now. You turned it off.");

    next.plugins.enable(next.line(shipped));
    assertThat(next.version()).isEqualTo("1.0.0");
  }

  @Test
  void aFolderOfPicturesIsAThemeThatFollowsItsEdits() throws IOException {
    Path folder = Files.createDirectories(plugin("pets"));
    for (int i = 0; i < 8; i++) {
      paint(folder.resolve("pet" + i + ".png"), i);
    }
    HostSession host = start();
    ThemeBundles themes = host.service(ThemeBundles.class);
    assertThat(host.stateAndReason(folder)).isEqualTo("active");
    String before = themes.all().get(0).fingerprint();

    paint(folder.resolve("pet0.png"), 9);
    host.await(() -> !themes.all().get(0).fingerprint().equals(before));
    host.plugins.uninstall(host.plugins.require("pets"));

    assertThat(themes.all()).isEmpty();
    assertThat(profile().resolve("removed/pets/pet0.png")).exists();
  }

  @Test
  void twoProcessesOnOneProfileAgree() {
    HostSession window = start();
    HostSession command = start();

    command.plugins.install(download("tally.jar", BundleFixture.tally("1.0.0")));
    window.await(() -> window.games.find("tally").isPresent());
    command.plugins.disable(command.plugins.require("tally"));
    window.await(() -> window.games.all().isEmpty());

    assertThat(window.plugins.refresh()).isEqualTo(command.plugins.refresh());
  }

  @Test
  void aTrialLeavesNoTrace() {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();

    StandaloneGame standaloneGame =
        host.plugins.loadStandalone(download("next.jar", BundleFixture.tally("2.0.0")));

    assertThat(standaloneGame.game().version()).isEqualTo("2.0.0");
    assertThat(host.list()).containsExactly("tally 1.0.0 active");
    standaloneGame.close();
  }

  private static void paint(Path file, int shade) throws IOException {
    BufferedImage picture = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB);
    for (int at = 0; at < 32 * 32; at++) {
      picture.setRGB(
          at % 32, at / 32, at % (shade + 2) == 0 ? 0x181818 * shade : 0xff0000 >> (2 * shade));
    }
    ImageIO.write(picture, "png", file.toFile());
  }

  @Test
  void aGameThatImplementsTurnOfTheFirstApiStillRuns() {
    HostSession host = start();

    drop(
        "tally.jar",
        BundleFixture.tally("1.0.0").header("Import-Package", "parlour.api;version=\"[1.0,1.1)\""));
    host.await(() -> host.games.all().size() == 1);

    assertThat(host.list()).containsExactly("tally 1.0.0 active");
  }
}
