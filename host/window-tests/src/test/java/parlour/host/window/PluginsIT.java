package parlour.host.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class PluginsIT {
  @Test
  void aGameOfTheShippedCatalogueIsInstalledByOneClickAndCanBeRemoved(WindowRobot robot) {
    robot.click("#more-games");
    robot.click("#get-lights-out");
    robot.click("#more-lights-out");
    robot.click("#remove-lights-out");
    robot.sees("Remove Lights Out?");
    robot.click("#remove-lights-out");
    robot.seesNo("#more-lights-out");
  }

  @Test
  void anUnusableFileShowsItsStateAndReason(WindowRobot robot) throws IOException {
    Path junk =
        Files.createDirectories(robot.product().home().resolve("plugins")).resolve("junk.jar");
    Files.writeString(junk, "This is no jar, however long one waits for the rest of it.");

    robot.click("#tab-plugins");
    robot.sees("Rejected");
    robot.sees(".reason");

    Files.delete(junk);
    robot.seesNo("Rejected");
  }

  @Test
  void okDoesNotThrowAwayATypedAddress(WindowRobot robot) {
    robot.click("#tab-plugins");
    robot.click("#catalogues");
    TextField address = (TextField) robot.sees("#address");
    String missing = robot.product().home().resolve("no-such-shop").toString();
    robot.robot().interact(() -> address.setText(missing));

    robot.click("OK");
    robot.reads(".bad", "no-such-shop");
  }
}
