package parlour.host.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import parlour.api.PackLevel;
import parlour.host.catalogue.Catalogues;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.runtime.LevelPack;

class PackIT extends FelixTestBase {
  private static final BundleFixture TALLY = BundleFixture.tally("1.0.0").plan("packs", "sums");

  @Test
  void aPackComesIsUpdatedAndGoesWithItsFile() throws IOException {
    drop("tally.jar", TALLY);
    HostSession host = start();

    Path file = write(plugin("My Sums.sums"), "1\r\nx\r\n3");
    host.await(() -> !host.games.packs("tally").isEmpty());
    assertThat(host.list()).containsExactly("tally 1.0.0 active", "my-sums 1.0.0 active");
    assertThat(levels(host, "My Sums")).containsExactly("1", "", "3");
    assertThat(host.line(file).pack().orElseThrow().problems())
        .singleElement()
        .hasToString("Level 2, at line 2: x is no number.");

    write(file, "oops");
    assertThat(host.stateAndReason(file)).startsWith("rejected").contains("line 1");
    HostSession next = restart(host);
    assertThat(levels(next, "my-sums")).hasSize(3);

    next.plugins.remove(next.line(file));
    assertThat(file).hasContent("1\r\nx\r\n3");
    next.plugins.uninstall(next.plugins.require("my-sums"));
    assertThat(next.games.packs("tally")).isEmpty();
    assertThat(profile().resolve("removed")).isNotEmptyDirectory();
  }

  @Test
  void aRefusedUpdateLeavesTheFileAsItWas() {
    drop("tally.jar", TALLY);
    HostSession host = start();
    Path source = root.resolve("easy.sums");
    Path file = host.plugins.install(write(source, "1")).file();
    host.plugins.install(write(source, "1\n2"));

    assertThatThrownBy(() -> host.plugins.install(write(source, "oops")))
        .hasMessageContaining("oops is no number");

    assertThat(TempFiles.filesIn(plugin(""))).containsExactly(file, plugin("tally.jar"));
    assertThat(file).hasContent("1\n2");
    assertThat(levels(host, "easy")).containsExactly("1", "2");
  }

  @Test
  void aPackWaitsForItsGameAndStaysWithIt() {
    HostSession host = start();
    Path dropped = write(plugin("dropped.sums"), "1");
    Plugin named =
        host.plugins.install(
            host.plugins.inspect(write(root.resolve("named.sums"), "2")).forGame("Tally"));
    assertThat(host.stateAndReason(dropped))
        .startsWith("waiting: No installed game reads .sums files");
    assertThat(named.missingGame()).contains("tally");

    host.plugins.install(
        download("other.jar", BundleFixture.game("other", "1.0.0").plan("packs", "sums")));
    host.plugins.install(download("tally.jar", TALLY));

    assertThat(host.games.packs("other")).extracting(LevelPack::id).containsExactly("dropped");
    assertThat(host.games.packs("tally")).extracting(LevelPack::id).containsExactly("named");
  }

  @Test
  void whatIsNoPackIsRefusedWithTheCause() {
    drop("tally.jar", TALLY);
    HostSession host = start();

    Map.of(
            "notes.md",
            "# Notes",
            "photo.sums",
            "\1\0\2\0\0\0\3",
            "huge.sums",
            " ".repeat(9 << 20),
            "many.sums",
            "1\n".repeat(20_001))
        .forEach(
            (name, text) ->
                assertThatThrownBy(() -> host.plugins.install(write(root.resolve(name), text)))
                    .as(name)
                    .hasMessageMatching(
                        "(?s).*(reads .md files|nor a text file|limit of 8 MB|20.?000).*"));

    assertThat(host.list()).containsExactly("tally 1.0.0 active");
  }

  @Test
  void aCatalogueOffersAPackAndItsUpdate() {
    drop("tally.jar", TALLY);
    HostSession host = start();
    Catalogues catalogues = host.service(Catalogues.class);
    Path file = write(root.resolve("downloads/Two Words.sums"), "1");
    write(file.resolveSibling("README.txt"), "Levels for Tally");
    catalogues.add(file.getParent().toString(), DownloadProgress.NONE);

    catalogues.install("two-words", DownloadProgress.NONE);
    assertThat(catalogues.browse(DownloadProgress.NONE).offers())
        .singleElement()
        .matches(offer -> !offer.isUpdate());

    write(file, "1\n2");
    assertThat(catalogues.require("two-words", DownloadProgress.NONE).isUpdate()).isTrue();
    catalogues.install("two-words", DownloadProgress.NONE);
    assertThat(levels(host, "Two Words")).hasSize(2);
  }

  private static List<String> levels(HostSession host, String id) {
    return host.games.requirePack(host.games.require("tally"), id).pack().levels().stream()
        .map(PackLevel::text)
        .toList();
  }

  private static Path write(Path file, String text) {
    return BundleFixture.write(file, text.getBytes(UTF_8));
  }
}
