package parlour.host.shell.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChoosersTest {
  @TempDir Path folder;

  @Test
  void aReplayGetsItsEndingOnce() {
    assertThat(Choosers.withReplayEnding(folder.resolve("best"))).hasFileName("best.parlour");
    assertThat(Choosers.withReplayEnding(folder.resolve("a.PARLOUR"))).hasFileName("a.PARLOUR");
  }

  @Test
  void theEndingNeverLeadsOntoAnotherFile() throws IOException {
    Files.createFile(folder.resolve("best.parlour"));
    assertThat(Choosers.withReplayEnding(folder.resolve("best"))).hasFileName("best");
  }
}
