package mygame;

import java.util.ArrayList;
import java.util.List;
import mygame.Board.Piece;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;

/** Says what is where, one unit to a cell. The player's theme supplies the pictures. */
final class BoardRenderer implements Renderer<Board> {
  private static final double RIM = 0.25;

  @Override
  public Scene draw(Board board) {
    double side = board.size() + 2 * RIM;
    List<Sprite> sprites = new ArrayList<>();
    sprites.add(Sprite.of("board", new Box(0, 0, side, side), Surface.BOARD));
    for (Piece piece : board.pieces()) {
      Look look = Look.piece(piece.kind());
      sprites.add(
          Sprite.of("piece-" + piece.id(), Box.of(piece.spot()).shift(RIM, RIM), look)
              .withSpot(piece.spot())
              .withName(Text.plain(look))
              .withTag("piece"));
    }
    return new Scene(side, side, sprites);
  }
}
