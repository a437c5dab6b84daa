package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class KeyboardIT {
  @Test
  void aCardHoldsTheFocusAndGivesItBack(WindowRobot robot) {
    Node rules = robot.sees("#rules-2048");
    robot.robot().interact(rules::requestFocus);
    robot.press(KeyCode.ENTER);
    Node card = robot.sees(".dialog");

    for (KeyCode key :
        List.of(KeyCode.TAB, KeyCode.TAB, KeyCode.TAB, KeyCode.RIGHT, KeyCode.DOWN)) {
      robot.press(key);
      assertThat(Stream.iterate(robot.focus(), Objects::nonNull, Node::getParent)).contains(card);
    }

    robot.press(KeyCode.ESCAPE);
    assertThat(robot.focus()).isSameAs(rules);
  }

  @Test
  void theArrowsLeadFromAChoiceToTheControlsAroundIt(WindowRobot robot) {
    robot.press(KeyCode.CONTROL, KeyCode.T);
    Node contrast = robot.sees("#theme-contrast");
    Node allGames = robot.focus();

    robot.press(KeyCode.DOWN);
    robot.press(KeyCode.RIGHT);
    assertThat(robot.focus()).isSameAs(contrast);

    robot.press(KeyCode.LEFT);
    robot.press(KeyCode.UP);
    assertThat(robot.focus()).isSameAs(allGames);
  }

  @Test
  void everySectionHasAKeyTakesTheFocusAndNamesItsControls(WindowRobot robot) {
    Map<KeyCode, String> landmarks =
        Map.of(
            KeyCode.D, "#play-daily-2048",
            KeyCode.R, "Mode",
            KeyCode.T, "#theme-ink",
            KeyCode.P, "#get-snake",
            KeyCode.COMMA, "#keys");
    new TreeMap<>(landmarks)
        .forEach(
            (key, landmark) -> {
              robot.press(KeyCode.CONTROL, key);
              Node root = robot.sees(landmark).getScene().getRoot();

              assertThat(robot.focus().getPseudoClassStates())
                  .map(PseudoClass::getPseudoClassName)
                  .contains("ring");
              assertThat(
                      robot.onFxThread(
                          () ->
                              root.lookupAll("*").stream().filter(KeyboardIT::isNameless).toList()))
                  .isEmpty();
            });

    robot.press(KeyCode.ESCAPE);
    robot.sees("#play-2048");
  }

  private static boolean isNameless(Node node) {
    Object name = node.queryAccessibleAttribute(AccessibleAttribute.TEXT);
    return node.isFocusTraversable()
        && node.getAccessibleText() == null
        && (name == null || name.toString().isBlank());
  }
}
