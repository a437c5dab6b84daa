package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class SettingsIT {
  @Test
  void theLanguageChangesAtOnceInTheShellAndTheGames(WindowRobot robot) {
    robot.click("#tab-settings");
    robot.click("简体中文");
    robot.reads("#tab-settings", "设置");
    robot.click("#tab-library");
    robot.reads("#more-games", "获取更多游戏");

    robot.click("#tab-settings");
    robot.click("English");
    robot.reads("#tab-settings", "Settings");
  }

  @Test
  void chineseWordsInAnEnglishWindowAskForAChineseFont(WindowRobot robot) {
    robot.click("#tab-settings");
    PseudoClass han = PseudoClass.getPseudoClass("han");
    assertThat(robot.sees("简体中文").getPseudoClassStates()).contains(han);
    assertThat(robot.sees("English").getPseudoClassStates()).doesNotContain(han);
  }

  @Test
  void aClickInTheGalleryDressesTheWindow(WindowRobot robot) {
    Scene scene = robot.sees("#tab-themes").getScene();
    robot.click("#tab-themes");

    robot.click("#theme-midnight");
    robot.waitUntil("it is dark", () -> ((Color) scene.getFill()).getBrightness() < 0.3);

    robot.click("#theme-daylight");
    robot.waitUntil("it is light", () -> ((Color) scene.getFill()).getBrightness() > 0.7);
  }

  @Test
  void aKeyThatWasAddedWorksAtOnce(WindowRobot robot) {
    robot.press(KeyCode.F1);
    robot.click("#add-shortcuts");
    robot.press(KeyCode.K);
    robot.sees("K");
    robot.press(KeyCode.ESCAPE);
    robot.seesNo(".dialog");

    robot.press(KeyCode.K);
    robot.click("Usual keys");
    robot.seesNo("K");
  }
}
