package parlour.host.cli.author;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginProjectTest {
  @TempDir Path folder;

  @Test
  void aGamesBundleIsItsLatestJar() throws IOException {
    write("lib/parlour-api.jar", 9);
    write("target/old.jar", 1);
    write("target/new-sources.jar", 3);
    Path jar = write("target/new.jar", 2);

    assertThat(game().bundle()).isEqualTo(jar);
  }

  @Test
  void anUnbuiltGameIsToldHowToBuild() {
    assertThatThrownBy(game()::bundle).hasMessageContaining("mvn package");
  }

  @Test
  void aJarOlderThanTheSourcesIsStale() throws IOException {
    write("src/main/java/Rules.java", 1);
    write("target/game.jar", 2);
    assertThat(game().isStale()).isFalse();

    write("src/main/java/Rules.java", 3);
    assertThat(game().isStale()).isTrue();
  }

  @Test
  void aRebuildIsReloadedOnceItIsAtRestAndOnlyOnce() throws IOException {
    Path jar = write("target/game.jar", 1);
    ProjectChangeDetector detector = new ProjectChangeDetector(game());
    Files.delete(jar);
    assertThat(pollThreeTimes(detector)).containsExactly(false, false, false);

    write("target/game.jar", 2);
    assertThat(pollThreeTimes(detector)).containsExactly(false, true, false);
  }

  @Test
  void aJarThatTheBuildIsStillWritingIsLeftAloneUntilItIsPlainlyDamaged() throws IOException {
    Path jar = write("target/game.jar", 1);
    ProjectChangeDetector detector = new ProjectChangeDetector(game());
    Files.write(jar, new byte[0]);

    for (int poll = 0; poll < ProjectChangeDetector.POLLS_UNTIL_DAMAGED; poll++) {
      assertThat(detector.poll()).isFalse();
    }
    assertThat(pollThreeTimes(detector)).containsExactly(true, false, false);
  }

  @Test
  void aThemeIsReloadedForAPictureButNotForAnEditorsSwapFile() throws IOException {
    write("theme.json", 1);
    ProjectChangeDetector detector = new ProjectChangeDetector(new PluginProject(folder, true));
    write(".theme.json.swp", 2);
    assertThat(pollThreeTimes(detector)).containsExactly(false, false, false);

    write("pieces/kite.svg", 3);
    assertThat(pollThreeTimes(detector)).containsExactly(false, true, false);
  }

  private PluginProject game() {
    return new PluginProject(folder, false);
  }

  private static boolean[] pollThreeTimes(ProjectChangeDetector detector) {
    return new boolean[] {detector.poll(), detector.poll(), detector.poll()};
  }

  private Path write(String name, int minute) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry(name));
    }
    return Files.setLastModifiedTime(file, FileTime.fromMillis(minute * 60_000L));
  }
}
