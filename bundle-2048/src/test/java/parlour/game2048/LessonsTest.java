package parlour.game2048;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.game2048.Boards.NOTATION;
import static parlour.game2048.Boards.RULES;

import org.junit.jupiter.api.Test;
import parlour.api.Dice;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.api.Turn;
import parlour.game2048.engine.Board;

class LessonsTest {
  @Test
  void everyMoveOfALessonMerges() {
    for (Mode mode : new Game2048().info().modes()) {
      assertThat(mode.lessons()).isNotEmpty();
      for (Lesson lesson : mode.lessons()) {
        Board board = NOTATION.read(lesson.position(), mode.windowDefaults()).state();
        for (int number = 0; number < lesson.moves().size(); number++) {
          Turn<Board> turn = Turn.unwatched(Dice.forMove(0, number));
          Board next = RULES.play(board, lesson.moves().get(number), turn).state();
          assertThat(next.score()).as(lesson.id()).isGreaterThan(board.score());
          board = next;
        }
      }
    }
  }
}
