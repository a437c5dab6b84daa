package parlour.tiletray.render;

import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import parlour.api.Box;
import parlour.api.Spot;
import parlour.tiletray.engine.Spots;
import parlour.tiletray.engine.Table;
import parlour.tiletray.engine.Tray;

/**
 * Where things are in a scene, in tile widths: the layout in the middle, a pile on either side, and
 * the tray below. The scene is only as large as the tiles lay at the start, and the tray is scaled
 * to fit under them, so the tiles get all the room and never shift during a game.
 *
 * <p>A higher tile is drawn a little further up, which shows the edges of those under it. Rows are
 * spaced to leave room for that rise, so a tile never leaves its own ground: two tiles overlap in
 * the picture exactly when they do in the rules.
 */
final class Geometry {
  static final double TILE_HEIGHT = 1.06;
  private static final double GAP = 0.03;
  private static final double MARGIN = 0.2;
  private static final double PILE_LANE = 1.22;
  private static final double FAN_STEP = 0.2;
  private static final double MIN_WIDTH = 6.2;
  private static final double MIN_HEIGHT = 2.2;
  private static final double MIN_HEIGHT_WITH_PILES = 4;
  private static final double RISE_A_LAYER = 0.065;
  private static final double RISE_OF_STACKS = 0.2;
  private static final double RISE_OF_TERRACES = 0.03;

  /** The tray's tiles are never larger than this, beside those of the board. */
  private static final double MAX_TRAY_SCALE = 0.9;

  private static final double SHELF_SCALE = 0.8;

  private final IntSummaryStatistics xs = new IntSummaryStatistics();
  private final IntSummaryStatistics ys = new IntSummaryStatistics();
  private final IntSummaryStatistics layers = new IntSummaryStatistics();
  private final int tallestPile;
  private final boolean stacked;
  private final double rise;
  private final double layoutWidth;
  private final double layoutHeight;
  private final double fieldHeight;
  private final double width;
  private final double trayScale;

  Geometry(List<Spot> spots) {
    int pile = 0;
    BitSet offsets = new BitSet();
    for (Spot spot : spots) {
      if (Spots.isInPile(spot)) {
        pile = Math.max(pile, Spots.layer(spot) + 1);
      } else {
        xs.accept(Spots.x(spot));
        ys.accept(Spots.y(spot));
        layers.accept(Spots.layer(spot));
        offsets.set(Spots.x(spot) % Spots.TILE + Spots.y(spot) % Spots.TILE * Spots.TILE);
      }
    }
    tallestPile = pile;
    stacked = offsets.cardinality() == 1;
    rise = Math.min(span(layers) * RISE_A_LAYER, stacked ? RISE_OF_STACKS : RISE_OF_TERRACES);
    layoutWidth = span(xs) * halfColumn() + 1;
    layoutHeight = span(ys) * halfRow() + TILE_HEIGHT + rise;
    fieldHeight = Math.max(layoutHeight, pile > 0 ? MIN_HEIGHT_WITH_PILES : MIN_HEIGHT);
    double fieldWidth = Math.max(layoutWidth + (pile > 0 ? 2 * PILE_LANE : 0), MIN_WIDTH);
    width = fieldWidth + 2 * MARGIN;
    trayScale = Math.min(MAX_TRAY_SCALE, fieldWidth / Rack.width(Tray.SLOTS));
  }

  /** Whether tiles lie squarely on one another, so that only the rise can show the lower ones. */
  boolean isStacked() {
    return stacked;
  }

  double width() {
    return width;
  }

  double height() {
    return fieldHeight + trayScale * Rack.HEIGHT + 3 * MARGIN;
  }

  /** Where a tile of the board or of a pile lies. */
  Box tile(Spot spot) {
    if (Spots.isInPile(spot)) {
      return inPile(spot);
    }
    double left = (width - layoutWidth) / 2 + (Spots.x(spot) - xs.getMin()) * halfColumn();
    double top =
        MARGIN + (fieldHeight - layoutHeight) / 2 + (Spots.y(spot) - ys.getMin()) * halfRow();
    double sunk = rise * (layers.getMax() - Spots.layer(spot)) / Math.max(1, span(layers));
    return new Box(left, top + sunk, 1, TILE_HEIGHT);
  }

  /** The tray. While the shelf is in use it moves to the right, and shrinks if it must. */
  Rack tray(boolean withShelf) {
    if (!withShelf) {
      return rack((width - trayScale * Rack.width(Tray.SLOTS)) / 2, Tray.SLOTS, trayScale);
    }
    Box shelf = shelf().box();
    return rack(shelf.x() + shelf.width() + MARGIN, Tray.SLOTS, shelf().scale() / SHELF_SCALE);
  }

  /** The shelf, to the left of the tray. */
  Rack shelf() {
    double both = Rack.width(Tray.SLOTS) + SHELF_SCALE * Rack.width(Table.SHELF_SLOTS);
    double scale = Math.min(trayScale, (width - 3 * MARGIN) / both);
    return rack((width - MARGIN - scale * both) / 2, Table.SHELF_SLOTS, scale * SHELF_SCALE);
  }

  private Rack rack(double left, int slots, double scale) {
    double top = fieldHeight + 2 * MARGIN + (trayScale - scale) * Rack.HEIGHT / 2;
    return new Rack(left, top, slots, scale);
  }

  /** A pile is fanned upwards, so it sinks as it is used. */
  private Box inPile(Spot spot) {
    double step = Math.min(FAN_STEP, (fieldHeight - TILE_HEIGHT) / tallestPile);
    double foot = MARGIN + (fieldHeight - TILE_HEIGHT + step * (tallestPile - 1)) / 2;
    double left = spot.area().equals(Spots.LEFT) ? MARGIN : width - MARGIN - 1;
    return new Box(left, foot - step * Spots.layer(spot), 1, TILE_HEIGHT);
  }

  /** Columns part with the rows, only so that the spacing looks even. */
  private double halfColumn() {
    return (1 + GAP + rise / 2) / 2;
  }

  private double halfRow() {
    return (TILE_HEIGHT + rise + GAP) / 2;
  }

  private static int span(IntSummaryStatistics values) {
    return values.getCount() == 0 ? 0 : values.getMax() - values.getMin();
  }
}
