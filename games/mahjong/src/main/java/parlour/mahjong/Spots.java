package parlour.mahjong;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.api.Spot;

/**
 * What this game's spots mean. A tile is 2 units wide and 2 high, so tiles can be half a tile
 * apart.
 */
final class Spots {
  static final int TILE = 2;

  /** The most tiles in a layout. */
  static final int MAX_TILES = 1_000;

  /** Every {@code x}, {@code y} and layer is below this. */
  static final int MAX_EXTENT = 200;

  /** Layer by layer, and row by row. */
  static final Comparator<Spot> BOTTOM_UP =
      Comparator.comparingInt(Spots::layer).thenComparingInt(Spots::y).thenComparingInt(Spots::x);

  private Spots() {}

  static int x(Spot spot) {
    return spot.number(0);
  }

  static int y(Spot spot) {
    return spot.number(1);
  }

  static int layer(Spot spot) {
    return spot.number(2);
  }

  /** Whether two tiles share ground, on whatever layers. */
  static boolean overlap(Spot one, Spot other) {
    return Math.abs(x(one) - x(other)) < TILE && Math.abs(y(one) - y(other)) < TILE;
  }

  /** Whether {@code right} touches the right edge of {@code left}, on its layer. */
  static boolean touch(Spot left, Spot right) {
    return layer(left) == layer(right)
        && x(right) - x(left) == TILE
        && Math.abs(y(left) - y(right)) < TILE;
  }

  /** Reads {@code x,y,layer}. */
  static Spot parse(String text) throws BadInputException {
    if (text.matches("\\d{1,9},\\d{1,9},\\d{1,9}")) {
      Spot spot = Spot.parse(text);
      if (Math.max(layer(spot), Math.max(x(spot), y(spot))) < MAX_EXTENT) {
        return spot;
      }
    }
    throw new BadInputException("spot", BadInputException.quote(text), MAX_EXTENT - 1);
  }

  /** Refuses spots that are too many or odd in number, or of which two overlap on one layer. */
  static void requireLegal(List<Spot> spots) throws BadInputException {
    if (spots.size() > MAX_TILES) {
      throw new BadInputException("too-many", MAX_TILES);
    }
    Map<Spot, Spot> quarters = new HashMap<>();
    for (Spot spot : spots) {
      for (int quarter = 0; quarter < TILE * TILE; quarter++) {
        Spot other =
            quarters.put(
                Spot.of(x(spot) + quarter % TILE, y(spot) + quarter / TILE, layer(spot)), spot);
        if (other != null) {
          throw new BadInputException("overlap", other, spot);
        }
      }
    }
    if (spots.size() % 2 != 0) {
      throw new BadInputException("odd", spots.size());
    }
  }
}
