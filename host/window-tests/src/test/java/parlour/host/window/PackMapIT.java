package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class PackMapIT {
  private static final String ROW = level("Row", "[][][]");
  private static final String BAD = level("Short", "[][]");
  private static final String WIDE = level("Wide", "[] [] []");

  @Test
  void aPackIsOnTheMapAtOnceAndItsRecordsFollowItsLevels(WindowRobot player) throws IOException {
    Path file =
        Files.createDirectories(player.product().home().resolve("plugins")).resolve("Trays.json");
    player.click("#mode-tiletray-journey");
    Files.writeString(file, ROW + BAD + WIDE);
    player.click("Trays");
    player.reads("#levels-won", "0 of 2");
    player.click("#level-2");
    player.waitUntil(
        "the cause shows",
        () ->
            player.matches(".label").stream()
                .anyMatch(
                    label ->
                        label instanceof Label words
                            && String.valueOf(words.getText())
                                .startsWith("The level at line 2 of the file")));

    player.click("#level-1");
    player.reads("#mode-name", "trays · Level 1 · Row");
    player.followHints();
    player.chooseOnResult("#next-level");
    player.reads("#mode-name", "trays · Level 3 · Wide");

    Files.writeString(file, level("New", "[][] []") + ROW + level("Wider", "[]  []  []"));
    player.reads("#mode-name", "trays · Level 3 · Wider");
    player.press(KeyCode.ESCAPE);
    player.reads("#levels-won", "1 of 3");
    player.waitUntil(
        "the win has moved",
        () -> player.matches("#level-2").get(0).getStyleClass().contains("won"));

    assertThat(player.product().run("uninstall", "trays")).isZero();
    player.reads("#map-name", "Journey");
    // Other tests expect no game of a pack to be the one in progress.
    player.play("tiletray", "--mode", "journey");
  }

  private static String level(String name, String row) {
    return "{\"format\":1,\"name\":\""
        + name
        + "\",\"kinds\":1,\"layers\":[{\"rows\":[\""
        + row
        + "\"]}]}\n";
  }
}
