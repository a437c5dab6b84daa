package parlour.host.shell.dialogs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileChoosersTest {
  @TempDir Path folder;

  @Test
  void aReplayGetsItsEndingOnce() {
    assertThat(FileChoosers.withReplayExtension(folder.resolve("best")))
        .hasFileName("best.parlour");
    assertThat(FileChoosers.withReplayExtension(folder.resolve("a.PARLOUR")))
        .hasFileName("a.PARLOUR");
  }

  @Test
  void theEndingNeverLeadsOntoAnotherFile() throws IOException {
    Files.createFile(folder.resolve("best.parlour"));
    assertThat(FileChoosers.withReplayExtension(folder.resolve("best"))).hasFileName("best");
  }
}
