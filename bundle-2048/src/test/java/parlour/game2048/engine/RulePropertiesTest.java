package parlour.game2048.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.game2048.Boards.NOTATION;
import static parlour.game2048.Boards.RULES;
import static parlour.game2048.Boards.play;

import com.google.gson.Gson;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.game2048.Boards;

class RulePropertiesTest {
  private final List<Board> boards = Boards.assorted();

  @Test
  void exactlyTheListedMovesAreAccepted() {
    List<String> moves =
        List.of("slide:left", "slide:right", "slide:up", "slide:down", "use:continue", "tick");
    for (Board board : boards) {
      assertThat(moves.stream().filter(move -> play(board, move) instanceof Outcome.Accepted<?>))
          .as(() -> NOTATION.write(board))
          .map(Move::parse)
          .isEqualTo(RULES.moves(board));
    }
  }

  @Test
  void aSlideAddsOneSpawnToTheSumAndScoresWhatItMerged() {
    for (Board board : boards) {
      for (Move move : RULES.moves(board)) {
        Board next = play(board, move.toString()).state();
        Tile spawn = next.tiles().get(next.tiles().size() - 1);

        assertThat(board.variant().spawns()).contains((int) spawn.value());
        assertThat(sum(next)).isEqualTo(sum(board) + spawn.value());
        assertThat(next.score() - board.score())
            .isEqualTo(worth(next) - worth(board) - spawn.value() * spawn.power());
      }
    }
  }

  @Test
  void aBoardSurvivesBeingSaved() {
    Gson gson = new Gson();
    for (Board board : boards) {
      assertThat(gson.fromJson(gson.toJson(board), Board.class)).isEqualTo(board);
    }
  }

  private static long sum(Board board) {
    return Arrays.stream(board.values()).sum();
  }

  // Each merge raises this by exactly the value of the merged tile.
  private static long worth(Board board) {
    return board.tiles().stream().mapToLong(tile -> tile.value() * tile.power()).sum();
  }
}
