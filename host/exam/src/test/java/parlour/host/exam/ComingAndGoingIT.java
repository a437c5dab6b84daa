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
import parlour.host.core.game.Game;
import parlour.host.core.play.Playthrough;
import parlour.host.core.play.View;
import parlour.host.core.plugin.ThemeBundle;
import parlour.host.core.plugin.ThemeBundles;
import parlour.host.core.plugin.Trial;

class ComingAndGoingIT extends OnFelix {
  @Test
  void aGameAndAThemeAppearAndLeaveWithTheirFiles() throws IOException {
    Session host = start();
    ThemeBundles themes = host.service(ThemeBundles.class);

    Path game = drop("tally.jar", Fixture.tally("1.0.0"));
    Path theme = drop("sea.jar", Fixture.theme("sea", "1.0.0").file("notes/a #1 海.txt", "waves"));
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
    Path file = drop("tally.jar", Fixture.tally("1.0.0"));
    Session host = start();
    Playthrough open = host.play("tally", 3);
    long score = open.view().standing().score();

    Files.delete(file);
    assertThat(host.list()).isEmpty();
    assertThat(open.isClosed()).isTrue();
    assertThatThrownBy(() -> host.games.require("tally")).hasMessageContaining("no game \"tally\"");

    drop("back.jar", Fixture.tally("1.0.0"));
    View resumed = host.playthroughs.resume(host.games.require(" Tally ")).view();
    assertThat(resumed.turn()).isEqualTo(3);
    assertThat(resumed.standing().score()).isEqualTo(score);
  }

  @Test
  void aStalledCopyIsInstalledOnceAndIdenticalBytesNever() throws IOException {
    Path diary = root.resolve("diary");
    byte[] jar = Fixture.tally("1.0.0").plan("diary", diary).bytes();
    Session host = start();

    Path file = Fixture.write(plugin("tally.jar"), Arrays.copyOf(jar, jar.length / 2));
    assertThat(host.verdict(file)).contains("incomplete");
    Files.write(
        file, Arrays.copyOfRange(jar, jar.length / 2, jar.length), StandardOpenOption.APPEND);
    host.await(() -> host.games.find("tally").isPresent());
    Fixture.write(file, jar);
    host.plugins.install(Fixture.write(root.resolve("same.jar"), jar));
    Files.move(file, plugin("renamed.jar"));

    assertThat(host.list()).containsExactly("tally 1.0.0 active");
    assertThat(diary).content(UTF_8).hasLineCount(1);
    assertThat(host.notices).isEmpty();
  }

  @Test
  void threeFilesOfOneGameGiveOneCardInAnyOrder() throws IOException {
    Session host = start();
    List<String> names = List.of("v1.jar", "v2.jar", "v2 (1).jar");
    for (String order : List.of("012", "021", "102", "120", "201", "210")) {
      for (int index : order.chars().toArray()) {
        drop(names.get(index - '0'), Fixture.tally(index == '0' ? "1.0.0" : "2.0.0"));
        host.plugins.settle();
      }
      assertThat(host.games.all()).extracting(Game::version).containsExactly("2.0.0");
      assertThat(names.stream().map(name -> host.verdict(plugin(name))))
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
    Path game = drop("tally.jar", Fixture.tally("1.0.0").imports("acme.dice;version=\"[1.2,2)\""));
    drop("too-new.jar", Fixture.library("acme.dice", "2.0.0"));
    Session host = start();
    assertThat(host.verdict(game))
        .startsWith("waiting: Needs a library with the package acme.dice (1.2 or later)");

    Path library =
        drop(
            "dice.jar",
            Fixture.library("acme.dice", "1.2.0").header("Import-Package", "acme.wood"));
    drop("wood.jar", Fixture.library("acme.wood", "1.0.0"));
    host.await(() -> host.games.find("tally").isPresent());
    Playthrough open = host.play("tally", 2);
    Game before = open.view().game();

    drop("dice.jar", Fixture.library("acme.dice", "1.3.0"));
    assertThat(host.list()).contains("tally 1.0.0 active", "acme.dice 1.3.0 active");
    assertThat(open.view().game()).isNotSameAs(before);
    assertThat(open.view().turn()).isEqualTo(2);

    Files.delete(library);
    assertThat(host.verdict(game)).startsWith("waiting");
    assertThat(host.games.all()).isEmpty();
  }

  @Test
  void aShippedGameCanBeDisabledOrReplacedButNotRemoved() {
    Path shipped = ship("tally.jar", Fixture.tally("1.0.0"));
    Session host = start();
    host.plugins.install(download("new.jar", Fixture.tally("1.1.0")));
    assertThat(host.list()).containsExactly("tally 1.1.0 active", "tally 1.0.0 superseded");

    assertThat(host.plugins.uninstall(host.plugins.require("tally"))).isFalse();
    Session next = restart(host);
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
    Session host = start();
    ThemeBundles themes = host.service(ThemeBundles.class);
    assertThat(host.verdict(folder)).isEqualTo("active");
    String before = themes.all().get(0).fingerprint();

    paint(folder.resolve("pet0.png"), 9);
    host.await(() -> !themes.all().get(0).fingerprint().equals(before));
    host.plugins.uninstall(host.plugins.require("pets"));

    assertThat(themes.all()).isEmpty();
    assertThat(profile().resolve("removed/pets/pet0.png")).exists();
  }

  @Test
  void twoProcessesOnOneProfileAgree() {
    Session window = start();
    Session command = start();

    command.plugins.install(download("tally.jar", Fixture.tally("1.0.0")));
    window.await(() -> window.games.find("tally").isPresent());
    command.plugins.disable(command.plugins.require("tally"));
    window.await(() -> window.games.all().isEmpty());

    assertThat(window.plugins.settle()).isEqualTo(command.plugins.settle());
  }

  @Test
  void aTrialLeavesNoTrace() {
    drop("tally.jar", Fixture.tally("1.0.0"));
    Session host = start();

    Trial trial = host.plugins.trial(download("next.jar", Fixture.tally("2.0.0")));

    assertThat(trial.game().version()).isEqualTo("2.0.0");
    assertThat(host.list()).containsExactly("tally 1.0.0 active");
    assertThat(trial.isCollected()).isTrue();
  }

  private static void paint(Path file, int shade) throws IOException {
    BufferedImage picture = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB);
    for (int at = 0; at < 32 * 32; at++) {
      picture.setRGB(
          at % 32, at / 32, at % (shade + 2) == 0 ? 0x181818 * shade : 0xff0000 >> (2 * shade));
    }
    ImageIO.write(picture, "png", file.toFile());
  }
}
