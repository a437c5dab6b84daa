package parlour.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Spot;

class BoardTest {
  @ParameterizedTest
  @CsvSource({"1, 4", "2, 12", "3, 56", "4, 244", "5, 1396", "6, 8200"})
  void theLinesOfPlayFromTheStartAreTheKnownOnes(int depth, long lines) {
    assertThat(lines(Board.START, depth)).isEqualTo(lines);
  }

  @Test
  void theBitsAgreeWithWalkingEachLineSquareBySquare() {
    Dice dice = Dice.of(1);
    for (int game = 0; game < 30; game++) {
      for (Board board = Board.START; !board.isOver(); ) {
        long playable = 0;
        for (Spot spot : Squares.spots(~(board.black() | board.white()))) {
          long trapped = trappedByWalking(board, spot);
          assertThat(board.trappedBy(Squares.at(spot))).isEqualTo(trapped);
          playable |= trapped == 0 ? 0 : Squares.at(spot);
        }
        assertThat(board.playable()).isEqualTo(playable);
        board = board.play(Squares.at(dice.pick(Squares.spots(playable))));
      }
    }
  }

  @Test
  void aSearchToTheEndFindsTheLeadThatTryingEverythingFinds() {
    Dice dice = Dice.of(2);
    for (int game = 0; game < 20; game++) {
      Board board = Board.START;
      for (int move = 0; move < 53 && !board.isOver(); move++) {
        board = board.play(Squares.at(dice.pick(Squares.spots(board.playable()))));
      }
      Search.Result best = new Search(positions -> false).best(board, 64, square -> dice.below(99));

      assertThat(best.finalLead()).hasValue(perfectLead(board, board.toMove()));
      assertThat(best.finalLead()).hasValue(perfectLead(board.play(best.square()), board.toMove()));
    }
  }

  private static long lines(Board board, int depth) {
    return depth == 0
        ? 1
        : Squares.spots(board.playable()).stream()
            .mapToLong(spot -> lines(board.play(Squares.at(spot)), depth - 1))
            .sum();
  }

  private static int perfectLead(Board board, Side side) {
    IntStream leads =
        Squares.spots(board.playable()).stream()
            .mapToInt(spot -> perfectLead(board.play(Squares.at(spot)), side));
    return (board.toMove() == side ? leads.max() : leads.min()).orElse(board.lead(side));
  }

  private static long trappedByWalking(Board board, Spot from) {
    long trapped = 0;
    for (Spot way : Spot.grid(3, 3)) {
      long line = 0;
      for (int steps = 1; ; steps++) {
        Spot spot =
            Spot.of(
                from.row() + steps * (way.row() - 1), from.column() + steps * (way.column() - 1));
        long square = spot.isOnGrid(8, 8) ? Squares.at(spot) : 0;
        if ((board.discs(board.toMove().opponent()) & square) == 0) {
          trapped |= (board.discs(board.toMove()) & square) == 0 ? 0 : line;
          break;
        }
        line |= square;
      }
    }
    return trapped;
  }
}
