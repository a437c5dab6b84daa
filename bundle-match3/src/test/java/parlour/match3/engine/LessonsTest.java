package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Sprite;
import parlour.match3.Match3Test;
import parlour.match3.render.BoardRenderer;

class LessonsTest {
  @ParameterizedTest
  @CsvSource({
    "swap, clear",
    "free-swap, clear",
    "stripe, blast",
    "bomb, blast",
    "colour-bomb, seek",
    "pair, join",
    "jelly, clear",
    "hammer, hammer",
    "ice, clear",
    "stone, clear",
    "boulder, clear",
    "key, deliver",
    "rocket, fly",
    "cargo, fly",
    "crate, fly",
    "belt, convey",
    "moss, grow"
  })
  void eachPlaysItsRuleAndNothingElse(String id, String cue) throws IOException {
    Variant variant = id.equals("free-swap") ? Variant.FREE_SWAP : Variant.ADVENTURE;
    Lesson lesson =
        Lessons.of(variant).stream().filter(each -> each.id().equals(id)).findAny().orElseThrow();
    Game game =
        Games.POSITIONS
            .read(lesson.position(), lesson.setup().orElse(Games.setup(variant)))
            .state();
    List<String> cues = new ArrayList<>();
    for (int number = 0; number < lesson.moves().size(); number++) {
      WatchedMove watched =
          WatchedMove.of(game, lesson.moves().get(number), Dice.forMove(0, number));
      cues.addAll(watched.cues());
      game = watched.outcome().state();
    }
    assertThat(cues).contains(cue).doesNotContain("announce");
    assertThat(game.tally().bestCombo()).isEqualTo(id.equals("bomb") ? 1 : 0);
    assertThat(Match3Test.texts("texts")).containsKey(lesson.text().key());
  }

  @Test
  void noLevelOpensWithAnElementBeforeItsLesson() {
    for (int level = 1; level <= Level.COUNT; level++) {
      List<Look> looks =
          new BoardRenderer()
              .draw(Games.deal(Games.level(level), 1)).sprites().stream()
                  .map(Sprite::look)
                  .toList();
      for (Lesson lesson : Lessons.of(Variant.ADVENTURE)) {
        if (!Collections.disjoint(lesson.looks(), looks)) {
          assertThat(lesson.level()).as(lesson.id()).isLessThanOrEqualTo(level);
        }
      }
    }
  }
}
