package parlour.host.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(AtTheWindow.class)
class PluginsIT {
  @Test
  void aCatalogueGameIsInstalledOnlyAfterTheTrustCardAndCanBeRemoved(Player player) {
    player.click("#more-games");
    player.click("#get-lights-out");
    player.sees("SHA-256");
    player.reads(".strong", "all your rights");

    player.press(KeyCode.ENTER);
    player.seesNo(".card");
    player.seesNo("#more-lights-out");

    player.click("#get-lights-out");
    player.click("#agree");
    player.click("#more-lights-out");
    player.click("#remove-lights-out");
    player.sees("Remove Lights Out?");
    player.click("#remove-lights-out");
    player.seesNo("#more-lights-out");
  }

  @Test
  void anUnusableFileShowsItsStateAndReason(Player player) throws IOException {
    Path junk =
        Files.createDirectories(player.product().home().resolve("plugins")).resolve("junk.jar");
    Files.writeString(junk, "This is no jar, however long one waits for the rest of it.");

    player.click("#tab-plugins");
    player.sees("Rejected");
    player.sees(".reason");

    Files.delete(junk);
    player.seesNo("Rejected");
  }

  @Test
  void okDoesNotThrowAwayATypedAddress(Player player) {
    player.click("#tab-plugins");
    player.click("#catalogues");
    TextField address = (TextField) player.sees("#address");
    String missing = player.product().home().resolve("no-such-shop").toString();
    player.robot().interact(() -> address.setText(missing));

    player.click("OK");
    player.reads(".bad", "no-such-shop");
  }
}
