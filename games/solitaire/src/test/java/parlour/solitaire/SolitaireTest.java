package parlour.solitaire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Status;
import parlour.solitaire.engine.Card;
import parlour.solitaire.engine.Game;

class SolitaireTest {
  private static Properties texts(String name) throws IOException {
    Properties texts = new Properties();
    try (InputStream in = Solitaire.class.getResourceAsStream(name + ".properties")) {
      texts.load(new InputStreamReader(in, StandardCharsets.UTF_8));
    }
    return texts;
  }

  @Test
  void everyTextIsInChineseToo() throws IOException {
    assertThat(texts("texts_zh").keySet()).isEqualTo(texts("texts").keySet());
  }

  @Test
  void everyLessonPlaysAndLeavesItsGameUnfinished() {
    for (Mode mode : Games.MODULE.info().modes()) {
      for (Lesson lesson : mode.lessons()) {
        Game game = Games.typed(mode.defaults(), lesson.position());
        for (Move move : lesson.moves()) {
          game = Games.play(game, move);
        }
        assertThat(Games.RULES.standing(game).status()).as(lesson.id()).isEqualTo(Status.PLAYING);
      }
    }
  }

  @Test
  void aRunHangsFromItsFirstCardAndNoFaceDownCardIsNamed() {
    Game game = Games.typed(Games.KLONDIKE, "Founds: C-K D-K H-J S-J/<QH> KH QS/KS");
    assertThat(Games.MODULE.renderer().draw(game).sprites())
        .filteredOn(sprite -> List.of("QH", "KH", "QS").contains(sprite.key()))
        .extracting(
            sprite ->
                sprite.key() + " " + sprite.parent().orElse("-") + " " + sprite.name().isPresent())
        .containsExactly("QH - false", "KH - true", "QS KH true");
  }

  @Test
  void theLongestColumnStaysOnTheTable() {
    String pack = Card.pack().stream().map(Card::toString).collect(Collectors.joining(" "));
    Scene scene = Games.MODULE.renderer().draw(Games.typed(Games.FREECELL, pack));
    assertThat(scene.sprites())
        .allMatch(sprite -> sprite.box().y() + sprite.box().height() <= scene.height());
  }
}
