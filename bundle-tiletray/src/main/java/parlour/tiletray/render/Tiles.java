package parlour.tiletray.render;

import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.tiletray.engine.Special;
import parlour.tiletray.engine.Tile;

/** The sprites of a tile. It keeps its key wherever it goes, so that it is seen to fly there. */
final class Tiles {
  /** The part of a tile's face that its picture takes. */
  private static final Box FACE = Box.UNIT.inset(0.1);

  // Marks keep to the lower half, which is what shows of most covered tiles.
  private static final Box ICE_COUNT = new Box(0.06, 0.6, 0.36, 0.29);

  private static final Box ABOVE_PADLOCK = new Box(0.15, 0.04, 0.7, 0.68);

  private static final Box KEY = new Box(-0.02, 0.44, 0.6, 0.56);

  private Tiles() {}

  /** A tile that shows its face, and is named by the text under {@code nameKey}. */
  static Sprite faceUp(Tile tile, Box box, String nameKey) {
    Look piece = Look.piece(tile.kindNumber());
    return faceless(tile, box, Surface.TILE.with(piece, FACE)).withName(Text.of(nameKey, piece));
  }

  /** A frozen, face-down, locked or key tile. */
  static Sprite special(Tile tile, Box box, Special special, boolean free) {
    Look piece = Look.piece(tile.kindNumber());
    Look plain = Surface.TILE.with(piece, FACE);
    Look look =
        switch (special.type()) {
          case FROZEN ->
              plain
                  .with(Look.art("ice"))
                  .with(Look.label(Text.plain(special.triples())), ICE_COUNT);
          case FACE_DOWN -> Surface.TILE_BACK.with(Look.art("question"), FACE);
          case LOCKED -> Surface.TILE.with(piece, ABOVE_PADLOCK).with(Look.art("lock"));
          case KEY -> plain.with(Look.art("key"), KEY);
        };
    Text name =
        switch (special.type()) {
          case FROZEN -> Text.of("tile.frozen", special.triples(), piece);
          case FACE_DOWN -> Text.of("tile.face-down");
          case LOCKED -> Text.of("tile.locked", piece);
          case KEY -> Text.of("tile.key", piece);
        };
    return faceless(tile, box, look).withName(free ? name : Text.of("tile.covered", name));
  }

  /** A tile of which the scene tells only where it is. */
  static Sprite faceless(Tile tile, Box box, Look look) {
    return Sprite.of("tile-" + tile.id(), box, look);
  }
}
