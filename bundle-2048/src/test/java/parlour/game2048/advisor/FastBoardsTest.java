package parlour.game2048.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.game2048.Boards.NOTATION;
import static parlour.game2048.Boards.RULES;
import static parlour.game2048.Boards.classic;
import static parlour.game2048.Boards.play;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.game2048.Boards;
import parlour.game2048.engine.Board;
import parlour.game2048.engine.Lines;

/** Holds the advisor's own boards equal to the rules. */
class FastBoardsTest {
  private final Dice dice = Dice.of(8);

  @Test
  void theBitboardSlidesAndScoresAsTheRulesDo() {
    for (Board board : randomBoards(11)) {
      long bits = Powers.pack(Powers.of(board));
      for (Direction direction : Direction.values()) {
        Board slid = slidByTheRules(board, direction);

        assertThat(Bitboard.slide(bits, direction))
            .as(() -> direction + " on " + NOTATION.write(board))
            .isEqualTo(Powers.pack(Powers.of(slid)));
        assertThat(Bitboard.gain(bits, direction)).isEqualTo(slid.score());
      }
    }
  }

  @Test
  void aGridOfAnySizeSlidesAsTheRulesDo() {
    for (Board board : Boards.assorted()) {
      for (Move move : RULES.moves(board)) {
        Direction direction = ((Move.Slide) move).direction();
        byte[] slid = new byte[board.size() * board.size()];

        assertThat(GridSearch.slide(Powers.of(board), new Lines(board.size(), direction), slid))
            .isTrue();
        assertThat(slid).isEqualTo(Powers.of(slidByTheRules(board, direction)));
      }
    }
  }

  @Test
  void squeezingGiantTilesKeepsTheSameSlidesLegal() {
    for (Board board : randomBoards(40)) {
      long bits = Powers.squeezed(board).orElseThrow();

      assertThat(Arrays.stream(Direction.values()).filter(way -> Bitboard.slide(bits, way) != bits))
          .<Move>map(Move.Slide::new)
          .isEqualTo(RULES.moves(board));
    }
  }

  @Test
  void aSpawnReachesEachEmptyCellAndNoOther() {
    long board = 0x0120_3333_4444_5505L;

    assertThat(Stream.of(0, 30_000, 65_535).map(r -> Bitboard.spawn(board, 2, (char) (int) r)))
        .containsExactly(0x0120_3333_4444_5525L, 0x0122_3333_4444_5505L, 0x2120_3333_4444_5505L);
  }

  /** Boards of four neighbouring values and gaps, so that merges are common. */
  private List<Board> randomBoards(int highestBase) {
    return Stream.generate(() -> randomBoard(dice.below(highestBase))).limit(1000).toList();
  }

  private Board randomBoard(int base) {
    StringBuilder position = new StringBuilder();
    for (int cell = 0; cell < 16; cell++) {
      int step = dice.below(5);
      position.append(step == 0 ? 0 : 1L << (base + step)).append(cell % 4 == 3 ? '/' : ' ');
    }
    return classic(position.toString());
  }

  private static Board slidByTheRules(Board board, Direction direction) {
    Move slide = new Move.Slide(direction);
    if (!RULES.moves(board).contains(slide)) {
      return board;
    }
    Board next = play(board, slide.toString()).state();
    return new Board(
        next.variant(),
        next.size(),
        next.tiles().stream().filter(tile -> tile.id() != board.nextId()).toList(),
        board.nextId(),
        next.score(),
        false,
        null,
        null);
  }
}
