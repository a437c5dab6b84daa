package parlour.host.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JdkModuleCheckerTest {
  @TempDir Path folder;

  @Test
  void aPackageOutsideThePromisedModulesIsNamed() throws IOException {
    Path jar = jarOf("org/example/game/Rules.class");

    assertThat(JdkModuleChecker.check(jar, "org/example/game/ui/"))
        .extracting(Violations.Violation::subject)
        .containsExactly("java.sql", "javax.script");
  }

  @Test
  void aLibraryPackedIntoTheJarIsLeftAlone() throws IOException {
    assertThat(JdkModuleChecker.check(jarOf("com/google/gson/Sql.class"), "org/example/game/"))
        .isEmpty();
  }

  private Path jarOf(String entry) throws IOException {
    Path jar = folder.resolve("game.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar));
        InputStream sample =
            Sample.class.getResourceAsStream("JdkModuleCheckerTest$Sample.class")) {
      zip.putNextEntry(new ZipEntry(entry));
      sample.transferTo(zip);
    }
    return jar;
  }

  record Sample(
      javax.script.Bindings bindings,
      java.awt.Color colour,
      java.util.random.RandomGenerator random) {
    Object now() {
      return new java.sql.Timestamp(1_000_000_000_000L);
    }
  }
}
