package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(AtTheWindow.class)
class SettingsIT {
  @Test
  void theLanguageChangesAtOnceInTheShellAndTheGames(Player player) {
    player.click("#tab-settings");
    player.click("简体中文");
    player.reads("#tab-settings", "设置");
    player.click("#tab-library");
    player.reads("#more-games", "获取更多游戏");

    player.click("#tab-settings");
    player.click("English");
    player.reads("#tab-settings", "Settings");
  }

  @Test
  void chineseWordsInAnEnglishWindowAskForAChineseFont(Player player) {
    player.click("#tab-settings");
    PseudoClass han = PseudoClass.getPseudoClass("han");
    assertThat(player.sees("简体中文").getPseudoClassStates()).contains(han);
    assertThat(player.sees("English").getPseudoClassStates()).doesNotContain(han);
  }

  @Test
  void aClickInTheGalleryDressesTheWindow(Player player) {
    Scene scene = player.sees("#tab-themes").getScene();
    player.click("#tab-themes");

    player.click("#theme-midnight");
    player.waitUntil("it is dark", () -> ((Color) scene.getFill()).getBrightness() < 0.3);

    player.click("#theme-daylight");
    player.waitUntil("it is light", () -> ((Color) scene.getFill()).getBrightness() > 0.7);
  }

  @Test
  void aKeyThatWasAddedWorksAtOnce(Player player) {
    player.press(KeyCode.F1);
    player.click("#add-shortcuts");
    player.press(KeyCode.K);
    player.sees("K");
    player.press(KeyCode.ESCAPE);
    player.seesNo(".card");

    player.press(KeyCode.K);
    player.click("Usual keys");
    player.seesNo("K");
  }
}
