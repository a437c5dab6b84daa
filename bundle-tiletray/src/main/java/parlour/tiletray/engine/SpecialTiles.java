package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Spot;

/**
 * How special tiles become plain ones. No pick or triple ever blocks a tile again, which the {@link
 * Beam} and a {@link Proof} rely on.
 */
final class SpecialTiles {
  private SpecialTiles() {}

  /** The board once the free face-down tiles beside a picked one have turned over. */
  static Board turnOver(Board board, Spot picked) {
    return board.withoutSpecials(
        special ->
            special.type() == Special.Type.FACE_DOWN
                && Spots.areSideBySide(picked, board.spots().get(special.id()))
                && board.isFree(special.id()));
  }

  /** The board with its locks open, if no key is left on it. */
  static Board unlock(Board board) {
    return board.count(Special.Type.KEY) > 0
        ? board
        : board.withoutSpecials(special -> special.type() == Special.Type.LOCKED);
  }

  /** The board after a triple, which brings every frozen tile one step nearer to thawing. */
  static Board thaw(Board board) {
    List<Special> rest = new ArrayList<>();
    for (Special special : board.specialTiles()) {
      if (special.type() != Special.Type.FROZEN) {
        rest.add(special);
      } else if (special.triples() > 1) {
        rest.add(new Special(special.id(), Special.Type.FROZEN, special.triples() - 1));
      }
    }
    return board.withSpecials(rest);
  }
}
