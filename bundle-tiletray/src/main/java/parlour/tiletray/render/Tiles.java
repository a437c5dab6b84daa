package parlour.tiletray.render;

import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.tiletray.engine.Tile;

/** The sprites of a tile. It keeps its key wherever it goes, so that it is seen to fly there. */
final class Tiles {
  /** The part of a tile's face that its picture takes. */
  private static final Box FACE = Box.UNIT.inset(0.1);

  private Tiles() {}

  /** A tile that shows its face, and is named by the text under {@code nameKey}. */
  static Sprite faceUp(Tile tile, Box box, String nameKey) {
    Look piece = Look.piece(tile.kindNumber());
    return faceless(tile, box, Surface.TILE.with(piece, FACE)).withName(Text.of(nameKey, piece));
  }

  /** A tile of which the scene tells only where it is. */
  static Sprite faceless(Tile tile, Box box, Look look) {
    return Sprite.of("tile-" + tile.id(), box, look);
  }
}
