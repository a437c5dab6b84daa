package parlour.host.base.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs symbolic links and POSIX permissions")
class SafeFilesTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aChainOfLinksStaysAndItsTargetIsWritten(boolean targetExists) throws IOException {
    Path target = Files.createDirectory(folder.resolve("dotfiles")).resolve("settings.json");
    if (targetExists) {
      Files.writeString(target, "old");
    }
    Files.createSymbolicLink(folder.resolve("middle"), Path.of("dotfiles/settings.json"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("middle"));

    SafeFiles.write(link, NEW);

    assertThat(link).isSymbolicLink();
    assertThat(target).hasContent("new");
    assertThat(target.getParent().toFile().list()).containsExactly("settings.json");
  }

  @Test
  void aLoopOfLinksIsRefused() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

    assertThatThrownBy(() -> SafeFiles.write(link, NEW)).hasMessageContaining("symbolic links");
  }

  @Test
  void aPrivateFileStaysPrivate() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

    SafeFiles.write(file, NEW);

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void missingFoldersAreMadeAndAFileInTheWayIsNamed() throws IOException {
    SafeFiles.write(folder.resolve("a/b/file"), NEW);

    assertThatThrownBy(() -> SafeFiles.write(folder.resolve("a/b/file/inner"), NEW))
        .isInstanceOfSatisfying(
            IOException.class,
            e -> assertThat(SafeFiles.cause(e).toString()).endsWith("file is in the way"));
    assertThat(folder.resolve("a/b/file")).hasContent("new");
  }
}
