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
 * The floor plan of a scene, in tile widths: the layout in the middle, a pile on either side, and
 * the tray below with the shelf to its left. It depends only on where the tiles lay at the start,
 * so nothing shifts during a game.
 *
 * <p>A higher tile is drawn a little further up, which shows the edges of those under it. Rows are
 * spaced to leave room for that rise, so a tile never leaves its own ground: two tiles overlap in
 * the picture exactly when they do in the rules.
 */
final class Floor {
  private static final double TILE_HEIGHT = 1.06;
  private static final double GAP = 0.03;
  private static final double MARGIN = 0.26;
  private static final double RIM = 0.13;
  private static final double SLOT = 1.05;
  private static final double SHELF_SCALE = 0.66;
  private static final double PILE_LANE = 1.55;
  private static final double FAN_STEP = 0.2;
  private static final double LEAST_HEIGHT = 5;
  private static final double RISE_A_LAYER = 0.065;
  private static final double RISE_OF_STACKS = 0.26;
  private static final double RISE_OF_TERRACES = 0.03;

  private static final double TRAY_WIDTH = Tray.SLOTS * SLOT + 2 * RIM;
  private static final double TRAY_HEIGHT = TILE_HEIGHT + 2 * RIM;
  private static final double SHELF_WIDTH = SHELF_SCALE * (Table.SHELF_SLOTS * SLOT + 2 * RIM);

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

  Floor(List<Spot> spots) {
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
    fieldHeight = Math.max(layoutHeight, LEAST_HEIGHT);
    double fieldWidth = layoutWidth + (pile > 0 ? 2 * PILE_LANE : 0);
    width = Math.max(fieldWidth, TRAY_WIDTH + 2 * (SHELF_WIDTH + RIM)) + 2 * MARGIN;
  }

  /** Whether tiles lie squarely on one another, so that only the rise can show the lower ones. */
  boolean isStacked() {
    return stacked;
  }

  double width() {
    return width;
  }

  double height() {
    return fieldHeight + TRAY_HEIGHT + 3 * MARGIN;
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

  Box tray() {
    return new Box((width - TRAY_WIDTH) / 2, fieldHeight + 2 * MARGIN, TRAY_WIDTH, TRAY_HEIGHT);
  }

  Box traySlot(int slot) {
    return slot(tray(), slot, 1);
  }

  Box shelf() {
    double height = SHELF_SCALE * TRAY_HEIGHT;
    Box tray = tray();
    return new Box(
        tray.x() - RIM - SHELF_WIDTH, tray.y() + (TRAY_HEIGHT - height) / 2, SHELF_WIDTH, height);
  }

  Box shelfSlot(int slot) {
    return slot(shelf(), slot, SHELF_SCALE);
  }

  /** A pile is fanned upwards, so it sinks as it is used. */
  private Box inPile(Spot spot) {
    double step = Math.min(FAN_STEP, (fieldHeight - TILE_HEIGHT) / tallestPile);
    double foot = MARGIN + (fieldHeight - TILE_HEIGHT + step * (tallestPile - 1)) / 2;
    double spare = (width - layoutWidth) / 2 - MARGIN - PILE_LANE;
    double fromEdge = MARGIN + spare / 2;
    double left = spot.area().equals(Spots.LEFT) ? fromEdge : width - fromEdge - 1;
    return new Box(left, foot - step * Spots.layer(spot), 1, TILE_HEIGHT);
  }

  private static Box slot(Box rack, int slot, double scale) {
    double left = rack.x() + scale * (RIM + slot * SLOT + (SLOT - 1) / 2);
    return new Box(left, rack.y() + scale * RIM, scale, scale * TILE_HEIGHT);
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
