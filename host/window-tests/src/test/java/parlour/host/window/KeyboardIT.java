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

@ExtendWith(AtTheWindow.class)
class KeyboardIT {
  @Test
  void aCardHoldsTheFocusAndGivesItBack(Player player) {
    Node rules = player.sees("#rules-2048");
    player.robot().interact(rules::requestFocus);
    player.press(KeyCode.ENTER);
    Node card = player.sees(".card");

    for (KeyCode key :
        List.of(KeyCode.TAB, KeyCode.TAB, KeyCode.TAB, KeyCode.RIGHT, KeyCode.DOWN)) {
      player.press(key);
      assertThat(Stream.iterate(player.focus(), Objects::nonNull, Node::getParent)).contains(card);
    }

    player.press(KeyCode.ESCAPE);
    assertThat(player.focus()).isSameAs(rules);
  }

  @Test
  void theArrowsLeadFromAChoiceToTheControlsAroundIt(Player player) {
    player.press(KeyCode.CONTROL, KeyCode.T);
    Node contrast = player.sees("#theme-contrast");
    Node allGames = player.focus();

    player.press(KeyCode.DOWN);
    player.press(KeyCode.RIGHT);
    assertThat(player.focus()).isSameAs(contrast);

    player.press(KeyCode.LEFT);
    player.press(KeyCode.UP);
    assertThat(player.focus()).isSameAs(allGames);
  }

  @Test
  void everySectionHasAKeyTakesTheFocusAndNamesItsControls(Player player) {
    Map<KeyCode, String> landmarks =
        Map.of(
            KeyCode.D, "#play-daily",
            KeyCode.R, "Mode",
            KeyCode.T, "#theme-ink",
            KeyCode.P, "#get-snake",
            KeyCode.COMMA, "#keys");
    new TreeMap<>(landmarks)
        .forEach(
            (key, landmark) -> {
              player.press(KeyCode.CONTROL, key);
              Node root = player.sees(landmark).getScene().getRoot();

              assertThat(player.focus().getPseudoClassStates())
                  .map(PseudoClass::getPseudoClassName)
                  .contains("ring");
              assertThat(
                      player.ask(
                          () ->
                              root.lookupAll("*").stream().filter(KeyboardIT::isNameless).toList()))
                  .isEmpty();
            });

    player.press(KeyCode.ESCAPE);
    player.sees("#play-2048");
  }

  private static boolean isNameless(Node node) {
    Object name = node.queryAccessibleAttribute(AccessibleAttribute.TEXT);
    return node.isFocusTraversable()
        && node.getAccessibleText() == null
        && (name == null || name.toString().isBlank());
  }
}
