package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class CampaignIT {
  @Test
  void playOpensTheCampaignAndAWinLeadsOnAndShowsOnTheMap(WindowRobot player) {
    player.click("#mode-tiletray-journey");
    player.reads("#levels-won", "0 of 50");
    player.click("#level-3");
    player.sees("This level opens once level 2 is won.");
    player.seesNo("#board");

    player.click("#play-next");
    player.reads("#mode-name", "Level 1");

    player.followHints();
    player.sees("#result-stars");
    player.chooseOnResult("#next-level");
    player.reads("#mode-name", "Level 2");
    player.press(KeyCode.H);
    player.press(KeyCode.ENTER);

    player.press(KeyCode.N);
    player.sees("Level 2 · Heart is in progress: 1 move, score 0");
    player.click("#open-map");
    player.reads("#levels-won", "1 of 50");
    player.reads("#total-stars", "3 / 150");
    player.sees("Continue");

    player.press(KeyCode.CONTROL, KeyCode.R);
    player.click("Journey");
    player.reads(".level-title", "Level 1");
    player.seesNo("Wins in a row");
  }

  @Test
  void playStartsTheFeaturedModeAtALevelWithItsGoalAndALesson(WindowRobot player) {
    player.click("#mode-match3-adventure");
    player.press(KeyCode.ENTER);
    player.sees("#level-intro");
    player.reads("#lesson-text", "Swap two");
    player.sees("#counter-moves-left");
    player.sees("#star-bar");
    player.seesNo("#side-panel");

    player.press(KeyCode.DIGIT1);
    player.reads("#status", "Hammer: choose where");
    player.press(KeyCode.ENTER);
    player.press(KeyCode.ENTER);
    player.reads("#count-hammer", "0");
    player.press(KeyCode.CONTROL, KeyCode.L);
    player.reads("#play-match3", "Continue");
  }

  @Test
  void autoplayWinsNoStarsAndOpensNoLevelAndTheCommandLineGetsNoLesson(WindowRobot player) {
    player.play(
        "tiletray",
        "--mode",
        "journey",
        "--set",
        "level=7",
        "--position",
        "A@0,0,0 A@2,0,0 A@4,0,0");
    player.reads("#counter-tiles-left", "3");
    player.seesNo("#lesson");
    player.press(KeyCode.SHIFT, KeyCode.H);
    player.sees("#earns-nothing");
    player.seesNo("#result-stars");
    player.seesNo("#next-level");
  }

  @Test
  void aLossSaysWhyAndOffersTheSameDeal(WindowRobot player) {
    player.play("2048", "--set", "size=3", "--position", "0 8 16/32 64 128/8 16 32");
    player.reads("#counter-highest", "128");
    player.press(KeyCode.LEFT);
    player.sees("#reason");
    player.chooseOnResult("#try-again");
    player.seesNo("#result");

    player.press(KeyCode.CONTROL, KeyCode.C);
    player.sees("The position is on the clipboard");
    assertThat(player.onFxThread(() -> Clipboard.getSystemClipboard().getString()))
        .contains("8 16", "32 64 128");
  }

  @Test
  void theWindowDealsASmallBoardWithAGoalThatItCanHold(WindowRobot player) {
    player.play("2048", "--set", "size=3");
    player.sees("/ 256");

    player.play("2048", "--set", "size=3", "--position", "0 8 16/32 64 128/8 16 32");
    player.sees("/ 2,048");
    player.press(KeyCode.LEFT);
    player.chooseOnResult("#play-again");
    player.sees("/ 256");
  }

  @Test
  void theRulesShowAPlayingBoardForEachLesson(WindowRobot player) {
    player.click("#rules-2048");
    player.sees("A tile merges only once in a slide.");
    player.waitUntil(
        "the boards are drawn",
        () ->
            player.matches(".board").stream()
                    .filter(board -> board.lookup(".image-view") != null)
                    .count()
                == 3);
  }
}
