package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(AtTheWindow.class)
class LibraryIT {
  @Test
  void aDroppedJarsCardAppearsAndGoesWithTheFile(Player player) throws IOException {
    Path dropped =
        Files.createDirectories(player.product().home().resolve("plugins")).resolve("snake.jar");

    Files.copy(player.product().folder().resolve("catalogue/snake.jar"), dropped);
    player.sees("#game-snake");

    Files.delete(dropped);
    player.seesNo("#game-snake");
  }

  @Test
  void theNewGameFormRefusesInPlaceAndThenDealsWhatWasChosen(Player player) {
    player.click("#new-2048");
    player.click("Classic");
    player.click("5");
    player.click("#unfold");
    player.fill("#seed", "seven");
    player.click("#start");
    player.reads("#problem", "not \"seven\"");

    player.fill("#seed", " ７ ");
    player.click("#start");
    player.sees(".board");
    player.press(KeyCode.ESCAPE);

    player.reads("#play-2048", "Continue");
    player.reads(".progress", "5");
  }

  @Test
  void levelsAfterTheFirstUnwonOneAreLocked(Player player) {
    player.click("#new-match3");
    player.click("Adventure");

    assertThat(player.sees("#level-1").isDisabled()).isFalse();
    assertThat(player.sees("#level-9").isDisabled()).isTrue();
  }

  @Test
  void aMistypedShareCodeIsRefusedInPlace(Player player) {
    player.click("#enter-code");
    player.fill("#code", "no such code");
    player.press(KeyCode.ENTER);

    player.reads("#problem", "code");
  }
}
