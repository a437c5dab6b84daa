package parlour.host.shell.map;

import java.util.Arrays;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.CubicCurve;
import parlour.host.shell.controls.Spacing;

/**
 * Where each section and level lies on a map of some width. Levels snake left and right down each
 * section.
 */
final class MapGeometry {
  static final double TILE_WIDTH = 132;
  static final double TILE_HEIGHT = 160;
  static final double BANNER_HEIGHT = 100;
  static final double ROW_HEIGHT = 216;
  static final double FINALE_HEIGHT = 250;
  private static final double MAX_WIDTH = 1120;
  private static final double MIN_COLUMN_WIDTH = 172;
  static final int MAX_COLUMNS = 5;
  private static final double SIDE_MARGIN = 28;
  private static final double GAP = 32;
  private static final double WAVE = 12;

  private final List<MapSection> sections;
  private final double left;
  private final double width;
  private final int columns;

  /** The top of each section, and last the top of the finale. */
  private final double[] tops;

  MapGeometry(List<MapSection> sections, double paneWidth) {
    this.sections = sections;
    width = Math.min(MAX_WIDTH, paneWidth - 2 * Spacing.LARGE);
    left = Math.floor((paneWidth - width) / 2);
    columns =
        (int) Math.max(2, Math.min(MAX_COLUMNS, (width - 2 * SIDE_MARGIN) / MIN_COLUMN_WIDTH));
    tops = new double[sections.size() + 1];
    tops[0] = Spacing.MEDIUM;
    for (int at = 0; at < sections.size(); at++) {
      int rows = (sections.get(at).size() - 1) / columns + 1;
      tops[at + 1] = tops[at] + BANNER_HEIGHT + rows * ROW_HEIGHT + Spacing.MEDIUM + GAP;
    }
  }

  double height() {
    return tops[sections.size()] + FINALE_HEIGHT + Spacing.LARGE;
  }

  Rectangle2D section(int index) {
    return new Rectangle2D(left, tops[index], width, tops[index + 1] - tops[index] - GAP);
  }

  Rectangle2D finale() {
    return new Rectangle2D(
        left + Math.floor((width - 380) / 2),
        tops[sections.size()] + Spacing.LARGE,
        380,
        FINALE_HEIGHT - Spacing.LARGE);
  }

  /** The middle of a level's tile. */
  Point2D centre(int level) {
    int index = sectionOf(level);
    int offset = level - sections.get(index).first();
    int row = offset / columns;
    int column = row % 2 == 0 ? offset % columns : columns - 1 - offset % columns;
    return new Point2D(
        Math.round(left + SIDE_MARGIN + (column + 0.5) * (width - 2 * SIDE_MARGIN) / columns),
        tops[index]
            + BANNER_HEIGHT
            + (row + 0.5) * ROW_HEIGHT
            - Spacing.SMALL
            + (column % 2 == 0 ? -WAVE : WAVE));
  }

  /**
   * The top of a viewport that shows a level: its section from the start if that reaches it, or
   * else with it in the middle.
   */
  double topShowing(int level, double viewport) {
    double sectionTop = tops[sectionOf(level)] - Spacing.MEDIUM;
    double y = centre(level).getY();
    return y + ROW_HEIGHT / 2 <= sectionTop + viewport ? sectionTop : y - viewport / 2;
  }

  /** The index of the section at a height, or of the nearest one. */
  int sectionAt(double y) {
    int found = Arrays.binarySearch(tops, y);
    return Math.max(0, Math.min(sections.size() - 1, found >= 0 ? found : -found - 2));
  }

  /** The first level of the row at a height, or of the nearest one. */
  int firstLevelAt(double y) {
    int index = sectionAt(y);
    MapSection section = sections.get(index);
    int lastRow = (section.size() - 1) / columns;
    int row = (int) Math.max(0, Math.min(lastRow, (y - tops[index] - BANNER_HEIGHT) / ROW_HEIGHT));
    return section.first() + row * columns;
  }

  /** The last level of that row. */
  int lastLevelAt(double y) {
    return Math.min(sections.get(sectionAt(y)).last(), firstLevelAt(y) + columns - 1);
  }

  /** The path from a level to the next one, or from the last to the finale. */
  CubicCurve pathFrom(int level) {
    Point2D from = centre(level);
    boolean last = level == sections.get(sections.size() - 1).last();
    Point2D to = last ? new Point2D(left + width / 2, finale().getMinY() + GAP) : centre(level + 1);
    double across = to.getX() - from.getX();
    double down = to.getY() - from.getY();
    if (Math.abs(down) < TILE_HEIGHT) {
      return new CubicCurve(
          from.getX(),
          from.getY(),
          from.getX() + across / 2,
          from.getY(),
          to.getX() - across / 2,
          to.getY(),
          to.getX(),
          to.getY());
    } else if (across == 0) {
      double bulge = from.getX() < left + width / 2 ? -TILE_WIDTH : TILE_WIDTH;
      return new CubicCurve(
          from.getX(),
          from.getY(),
          from.getX() + 0.9 * bulge,
          from.getY(),
          to.getX() + 0.9 * bulge,
          to.getY(),
          to.getX(),
          to.getY());
    }
    return new CubicCurve(
        from.getX(),
        from.getY(),
        from.getX(),
        from.getY() + 0.6 * down,
        to.getX(),
        to.getY() - 0.8 * down,
        to.getX(),
        to.getY());
  }

  private int sectionOf(int level) {
    int low = 0;
    int high = sections.size() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sections.get(middle).last() < level) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
