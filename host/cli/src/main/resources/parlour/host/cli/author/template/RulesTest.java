package mygame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import mygame.Board.Piece;
import org.junit.jupiter.api.Test;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Spot;
import parlour.api.Status;
import parlour.api.Turn;

class RulesTest {
  private final Rules rules = new Rules();

  @Test
  void aGroupIsClearedAndThePiecesAboveItFall() {
    Board next = play(board("bc", "aa"), "tap:1,0").state();

    assertEquals(
        List.of(Spot.of(1, 0), Spot.of(1, 1)), next.pieces().stream().map(Piece::spot).toList());
    assertEquals(Status.LOST, rules.standing(next).status());
  }

  @Test
  void aPieceOnItsOwnIsRefused() {
    assertEquals(Outcome.refuse("refused.no-group"), play(board("bc", "aa"), "tap:0,0"));
  }

  @Test
  void emptyColumnsCloseUpAndAClearBoardWins() {
    Board next = play(play(board("ab", "ab"), "tap:0,0").state(), "tap:0,0").state();

    assertEquals(Status.WON, rules.standing(next).status());
    assertEquals(4, rules.standing(next).score());
  }

  private Outcome<Board> play(Board board, String move) {
    return rules.play(board, Move.parse(move), Turn.unwatched(Dice.of(1)));
  }

  private static Board board(String... rows) {
    List<Piece> pieces = new ArrayList<>();
    for (Spot spot : Spot.grid(rows.length, rows.length)) {
      pieces.add(new Piece(pieces.size(), rows[spot.row()].charAt(spot.column()) - 'a', spot));
    }
    return new Board(rows.length, pieces, 0);
  }
}
