package parlour.host.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.TempFiles;

class RecoveryIT extends FelixTestBase {
  @Test
  void garbledCachesAndCopiesAreMadeAgain() throws IOException {
    ship("sea.jar", BundleFixture.theme("sea", "1.0.0"));
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    start().close();

    garble("installed", ".jar");

    HostSession host = start();
    assertThat(host.list()).containsExactly("tally 1.0.0 active", "sea 1.0.0 active");
    host.close();

    garble("cache", "");
    garble("installed", "");
    HostSession next = start();
    assertThat(next.list()).containsExactly("tally 1.0.0 active", "sea 1.0.0 active");
    assertThat(next.notices).singleElement().asString().contains("was damaged", "ledger-damaged-");
  }

  /** A kill can come between any two of these writes, each of which is atomic. */
  @Test
  void everyStageOfAnInterruptedInstallStartsRight() throws IOException {
    drop("tally-1.jar", BundleFixture.tally("1.0.0"));
    start().close();
    Path update = download("tally.jar", BundleFixture.tally("2.0.0"));
    byte[] half = Arrays.copyOf(Files.readAllBytes(update), 300);

    BundleFixture.write(profile().resolve("installed/.1.tmp"), half);
    Files.copy(update, profile().resolve("installed/" + Sha256.of(update) + ".jar"));
    BundleFixture.write(plugin(".2.tmp"), half);
    HostSession host = start();
    assertThat(host.list()).containsExactly("tally 1.0.0 active");
    host.close();

    Files.copy(update, plugin("tally-2.jar"));
    assertThat(start().list()).containsExactly("tally 2.0.0 active", "tally 1.0.0 superseded");
  }

  @Test
  void theProductIsNeverWrittenTo() throws IOException {
    Path shipped = ship("tally.jar", BundleFixture.tally("1.0.0"));
    Path update = download("new.jar", BundleFixture.tally("2.0.0"));
    List<Path> before;
    try (Stream<Path> files = Files.walk(product())) {
      before = files.toList();
    }
    HostSession host = start();
    host.plugins.install(update);
    host.plugins.rollBack(host.plugins.require("tally"));
    host.plugins.uninstall(host.plugins.require("tally"));

    try (Stream<Path> files = Files.walk(product())) {
      assertThat(files).containsExactlyElementsOf(before);
    }
    assertThat(shipped).hasBinaryContent(BundleFixture.tally("1.0.0").bytes());
  }

  @Test
  void theShippedGamesRunWhereNoProfileCanBeMade() throws IOException {
    ship("tally.jar", BundleFixture.tally("1.0.0"));
    Files.writeString(profile(), "a file in the way, which stops even root");

    HostSession host = start();

    assertThat(host.list()).containsExactly("tally 1.0.0 active");
    assertThatThrownBy(
            () -> host.plugins.install(download("new.jar", BundleFixture.tally("2.0.0"))))
        .hasMessageStartingWith("The plug-ins cannot be changed");
    assertThatThrownBy(() -> host.plugins.disable(host.plugins.require("tally")))
        .hasMessageStartingWith("The plug-ins cannot be changed");
  }

  @Test
  void anInstallThatCannotBeRecordedLeavesTheFolderAsItWasAndSaysWhy() throws IOException {
    Path file = drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();
    Path lock = profile().resolve("installed/ledger.lock");
    Files.delete(lock);
    Files.createDirectory(lock);

    assertThatThrownBy(
            () -> host.plugins.install(download("new.jar", BundleFixture.tally("2.0.0"))))
        .hasMessageStartingWith("The plug-ins cannot be changed")
        .hasMessageContaining("ledger.lock");

    assertThat(TempFiles.filesIn(plugin(""))).containsExactly(file);
    assertThat(host.version()).isEqualTo("1.0.0");
  }

  @Test
  void safeModeRunsTheShippedBundlesAloneAndChangesNothing() {
    ship("tally.jar", BundleFixture.tally("1.0.0"));
    drop("tally.jar", BundleFixture.tally("2.0.0"));
    drop("sea.jar", BundleFixture.theme("sea", "1.0.0"));
    start().close();

    HostSession safe = start(Map.of("parlour.safe-mode", "true"));
    assertThat(safe.list())
        .containsExactly("tally 1.0.0 active", "tally 2.0.0 disabled", "sea 1.0.0 disabled");

    assertThat(restart(safe).list())
        .containsExactly("tally 2.0.0 active", "tally 1.0.0 superseded", "sea 1.0.0 active");
  }

  private void garble(String folder, String ending) throws IOException {
    Random random = new Random(1);
    for (Path file : TempFiles.filesIn(profile().resolve(folder))) {
      if (Files.isRegularFile(file) && file.toString().endsWith(ending)) {
        byte[] noise = new byte[(int) Files.size(file)];
        random.nextBytes(noise);
        Files.write(file, noise);
      }
    }
  }
}
