package parlour.tiletray.engine;

import java.util.Comparator;
import parlour.api.Spot;

/**
 * What this game's spots mean: {@code x,y,layer} on the board, {@code left,N} and {@code right,N}
 * in the piles, and {@code shelf,N}.
 *
 * <p>To the rules a pile is a stack like any other, which stands off the board's top edge where it
 * can touch nothing else.
 */
public final class Spots {
  /** A tile's width and height, in the units of its spot. */
  public static final int TILE = 2;

  /** The area of the left pile. */
  public static final String LEFT = "left";

  /** The area of the right pile. */
  public static final String RIGHT = "right";

  static final String SHELF = "shelf";

  /** An order in which every tile comes before those that cover it. */
  static final Comparator<Spot> BOTTOM_UP =
      Comparator.comparing(Spot::area)
          .thenComparingInt(Spots::layer)
          .thenComparingInt(Spots::y)
          .thenComparingInt(Spots::x);

  private Spots() {}

  /** The place of the shelf's tile number {@code index}. */
  public static Spot shelf(int index) {
    return Spot.in(SHELF, index);
  }

  /** Whether a tile of the {@link Board} lies in a side pile. */
  public static boolean isInPile(Spot spot) {
    return spot.size() == 1;
  }

  /** A tile's left edge. */
  public static int x(Spot spot) {
    if (isInPile(spot)) {
      return spot.area().equals(LEFT) ? 0 : TILE;
    }
    return spot.number(0);
  }

  /** A tile's top edge. */
  public static int y(Spot spot) {
    return isInPile(spot) ? -TILE : spot.number(1);
  }

  /** A tile's layer, or its place in a pile; 0 is the lowest. */
  public static int layer(Spot spot) {
    return spot.number(spot.size() - 1);
  }

  /** Whether two tiles share ground, on whatever layers. Touching edges do not. */
  static boolean overlap(Spot one, Spot other) {
    return Math.abs(x(one) - x(other)) < TILE && Math.abs(y(one) - y(other)) < TILE;
  }

  /** Whether two tiles of the layout share a part of an edge, on whatever layers. */
  static boolean areSideBySide(Spot one, Spot other) {
    int across = Math.abs(x(one) - x(other));
    int down = Math.abs(y(one) - y(other));
    return !isInPile(one) && !isInPile(other) && Math.max(across, down) == TILE && across != down;
  }

  static boolean covers(Spot upper, Spot lower) {
    return layer(upper) > layer(lower) && overlap(upper, lower);
  }
}
