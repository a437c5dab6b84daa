package parlour.mahjong;

import parlour.api.Box;
import parlour.api.Look;

/** The proportions of a tile, which is seen from the lower right. Units are widths of its top. */
final class TileShape {
  static final double HEIGHT = 1.3;

  /** How far its sides show on the right and below, and so how far a layer shifts up and left. */
  static final double THICKNESS = 0.14;

  static final Look BLANK = Look.art("tile");

  /** The part of the whole tile, sides included, that its face takes. */
  static final Box FACE = new Box(0.05, 0.04, 0.75, 0.79);

  private TileShape() {}
}
