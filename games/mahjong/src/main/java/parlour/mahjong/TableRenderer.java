package parlour.mahjong;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;

/** Draws the tiles with their sides showing, each layer a little up and to the left of the last. */
final class TableRenderer implements Renderer<Table> {
  private static final double MARGIN = 0.3;
  private static final double SHADOW = 0.2;
  private static final double MIN_WIDTH = 4;
  private static final double WIDTH = 1 + TileShape.THICKNESS;
  private static final double HEIGHT = TileShape.HEIGHT + TileShape.THICKNESS;

  /** More than the depths within one layer. */
  private static final int LAYER_DEPTH = 2 * Spots.MAX_EXTENT;

  @Override
  public Scene draw(Table table) {
    Box bounds = bounds(table.layout());
    List<Sprite> sprites = new ArrayList<>();
    sprites.add(Sprite.of("table", new Box(0, 0, bounds.width(), bounds.height()), Surface.BOARD));
    Blockers blockers = new Blockers(table.spots());
    Set<Spot> spots = Set.copyOf(table.spots());
    for (int index = 0; index < table.tiles().size(); index++) {
      Tile tile = table.tiles().get(index);
      Spot spot = tile.spot();
      boolean hidden = spots.contains(Spot.of(Spots.x(spot), Spots.y(spot), Spots.layer(spot) + 1));
      Sprite sprite =
          Sprite.of(key(tile), box(spot, bounds), hidden ? TileShape.BLANK : tile.face().look())
              .withDepth(2 + Spots.layer(spot) * LAYER_DEPTH + Spots.x(spot) + Spots.y(spot))
              .withTag(hidden ? "hidden" : "tile");
      if (!hidden) {
        Text name =
            Text.of(blockers.isFree(index) ? "tile.free" : "tile.blocked", tile.face().art());
        sprite = sprite.withSpot(spot).withName(name);
      }
      // Only the sides of a hidden tile show. Shades and shadows on each would turn a stack black.
      sprites.add(hidden || blockers.isFree(index) ? sprite : sprite.with(Shade.COVERED));
      if (!hidden && Spots.layer(spot) > 0) {
        sprites.add(shadow(tile, bounds));
      }
    }
    if (!table.matched().isEmpty()) {
      sprites.addAll(meeting(table.matched().get(0), table.matched().get(1), bounds));
    }
    return new Scene(bounds.width(), bounds.height(), sprites);
  }

  /** What a raised tile casts on the layers below. It lies under every tile of its own layer. */
  private static Sprite shadow(Tile tile, Box bounds) {
    return Sprite.of(
            "shadow-" + tile.spot(),
            box(tile.spot(), bounds).inset(-SHADOW).shift(0.03, 0.03),
            Look.art("shadow"))
        .withDepth(1 + Spots.layer(tile.spot()) * LAYER_DEPTH)
        .withTag("shadow");
  }

  /** The two of a pair, side by side halfway between their spots, and over all the others. */
  private static List<Sprite> meeting(Tile left, Tile right, Box bounds) {
    Box one = box(left.spot(), bounds);
    Box other = box(right.spot(), bounds);
    double x = Math.max(0, Math.min(bounds.width() - WIDTH - 1, (one.x() + other.x() - 1) / 2));
    Box first = new Box(x, (one.y() + other.y()) / 2, WIDTH, HEIGHT);
    int depth = (Spots.MAX_EXTENT + 1) * LAYER_DEPTH;
    return List.of(
        Sprite.of(key(left), first, left.face().look()).withDepth(depth).withTag("matched"),
        Sprite.of(key(right), first.shift(1, 0), right.face().look())
            .withDepth(depth + 1)
            .withTag("matched"));
  }

  private static String key(Tile tile) {
    return "tile-" + tile.spot();
  }

  /**
   * The layout with a margin. It comes from the tiles at the start, so nothing shifts in a game.
   */
  private static Box bounds(List<Spot> layout) {
    DoubleSummaryStatistics xs =
        layout.stream().mapToDouble(TableRenderer::left).summaryStatistics();
    DoubleSummaryStatistics ys =
        layout.stream().mapToDouble(TableRenderer::top).summaryStatistics();
    if (layout.isEmpty()) {
      return new Box(0, 0, MIN_WIDTH, HEIGHT);
    }
    double width = xs.getMax() - xs.getMin() + WIDTH;
    double height = ys.getMax() - ys.getMin() + HEIGHT;
    return Box.around(
            xs.getMin() + width / 2, ys.getMin() + height / 2, Math.max(width, MIN_WIDTH), height)
        .inset(-MARGIN);
  }

  private static Box box(Spot spot, Box bounds) {
    return new Box(left(spot) - bounds.x(), top(spot) - bounds.y(), WIDTH, HEIGHT);
  }

  private static double left(Spot spot) {
    return (double) Spots.x(spot) / Spots.TILE - Spots.layer(spot) * TileShape.THICKNESS;
  }

  private static double top(Spot spot) {
    return Spots.y(spot) * TileShape.HEIGHT / Spots.TILE - Spots.layer(spot) * TileShape.THICKNESS;
  }
}
