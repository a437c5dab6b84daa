package parlour.host.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class UnsavedIT {
  @Test
  void aMarkLastsWhileWritesFailAndQuittingAsks(WindowRobot player) throws IOException {
    Path records = Files.createDirectories(player.product().home().resolve("records"));
    Path aside = Files.move(records, records.resolveSibling("records-aside"));
    Files.createFile(records);
    try {
      player.play("2048", "--position", "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
      player.reads("#counter-highest", "1,024");
      player.press(KeyCode.LEFT);
      player.sees("#unsaved");
      player.press(KeyCode.CONTROL, KeyCode.Q);
      player.sees("Quit without saving?");
      player.click("#stay");
      player.sees("#unsaved");
    } finally {
      Files.delete(records);
      Files.move(aside, records);
    }
    player.seesNo("#unsaved");
  }
}
