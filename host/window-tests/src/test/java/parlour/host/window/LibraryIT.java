package parlour.host.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class LibraryIT {
  @Test
  void aDroppedJarsCardAppearsAndGoesWithTheFile(WindowRobot robot) throws IOException {
    Path dropped =
        Files.createDirectories(robot.product().home().resolve("plugins")).resolve("snake.jar");

    Files.copy(robot.product().folder().resolve("catalogue/snake.jar"), dropped);
    robot.sees("#game-snake");

    Files.delete(dropped);
    robot.seesNo("#game-snake");
  }

  @Test
  void theNewGameFormRefusesInPlaceAndThenDealsWhatWasChosen(WindowRobot robot) {
    robot.click("#new-2048");
    robot.click("Classic");
    robot.click("5");
    robot.click("#unfold");
    robot.fill("#seed", "seven");
    robot.click("#start");
    robot.reads("#problem", "not \"seven\"");

    robot.fill("#seed", " ７ ");
    robot.click("#start");
    robot.sees(".board");
    robot.press(KeyCode.ESCAPE);

    robot.reads("#play-2048", "Continue");
    robot.reads(".progress", "5");
  }

  @Test
  void theCataloguesGamesShowTheirOwnPictures(WindowRobot robot) {
    Node card = robot.sees("#offer-lights-out");
    robot.waitUntil(
        "its board is painted",
        () -> card.lookup(".image-view") instanceof ImageView view && view.getImage() != null);
  }

  @Test
  void aMistypedShareCodeIsRefusedInPlace(WindowRobot robot) {
    robot.click("#enter-code");
    robot.fill("#code", "no such code");
    robot.press(KeyCode.ENTER);

    robot.reads("#problem", "code");
  }
}
