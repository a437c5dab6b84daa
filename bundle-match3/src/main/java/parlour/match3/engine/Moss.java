package parlour.match3.engine;

import java.util.List;
import parlour.api.Direction;

/** Grows moss over a piece beside it. Specials, keys, iced pieces and belts are safe. */
final class Moss {
  private Moss() {}

  static void grow(Play play) {
    Board board = play.board;
    List<Integer> exposed =
        board.cells(
            cell -> board.isLoose(cell) && board.belt(cell) == Belt.NONE && isBeside(board, cell));
    if (!exposed.isEmpty()) {
      int cell = play.dice.pick(exposed);
      board.put(cell, Piece.NONE);
      board.terrain()[cell] = Terrain.MOSS;
      play.beat("grow");
    }
  }

  private static boolean isBeside(Board board, int cell) {
    for (Direction direction : Direction.values()) {
      int neighbour = board.neighbour(cell, direction);
      if (neighbour != Board.NOWHERE && board.terrain()[neighbour] == Terrain.MOSS) {
        return true;
      }
    }
    return false;
  }
}
