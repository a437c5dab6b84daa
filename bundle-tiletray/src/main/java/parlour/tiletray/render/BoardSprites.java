package parlour.tiletray.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.tiletray.engine.Board;
import parlour.tiletray.engine.Cover;
import parlour.tiletray.engine.Special;
import parlour.tiletray.engine.Spots;
import parlour.tiletray.engine.Tile;

/** The layered tiles and the piles. A face that a player cannot see is not in the scene at all. */
final class BoardSprites {
  /** The depth of the lowest layer; the table is under it. */
  private static final int GROUND = 1;

  /** From this many tiles on, a stack shows its number. */
  private static final int DEEP = 6;

  /** Tab goes from the left pile through the board, row by row, to the right pile. */
  private static final Comparator<Spot> READING_ORDER =
      Comparator.comparingInt(BoardSprites::lane)
          .thenComparingInt(Spots::y)
          .thenComparingInt(Spots::x);

  private final Board board;
  private final Geometry geometry;
  private final Cover cover;
  private final boolean beingShuffled;

  BoardSprites(Board board, Geometry geometry) {
    this.board = board;
    this.geometry = geometry;
    cover = new Cover(board);
    beingShuffled = board.isBeingShuffled();
  }

  List<Sprite> draw() {
    List<Tile> tiles = new ArrayList<>(board.tiles());
    tiles.sort(Comparator.comparing(board::spotOf, READING_ORDER));
    List<Sprite> sprites = new ArrayList<>();
    for (Tile tile : tiles) {
      Spot spot = board.spotOf(tile);
      Box box = geometry.tile(spot);
      int depth = GROUND + Spots.layer(spot);
      if (cover.isInSight(tile.id()) || Spots.isInPile(spot)) {
        Sprite sprite = seen(tile, box).withTag(tag(tile));
        sprites.add(sprite.withSpot(spot).withDepth(depth));
      } else {
        edge(tile, box).ifPresent(edge -> sprites.add(edge.withTag("edge").withDepth(depth)));
      }
      if (cover.isFree(tile.id()) && cover.stackUnder(tile.id()) >= DEEP) {
        sprites.add(depthLabel(tile, box).withDepth(depth));
      }
    }
    return sprites;
  }

  private Sprite seen(Tile tile, Box box) {
    boolean free = cover.isFree(tile.id());
    Optional<Special> special = board.special(tile.id());
    Sprite sprite;
    if (beingShuffled || !cover.isInSight(tile.id())) {
      sprite = Tiles.faceless(tile, box, Surface.TILE_BACK).withName(Text.of("tile.face-down"));
    } else if (special.isPresent()) {
      sprite = Tiles.special(tile, box, special.get(), free);
    } else {
      sprite = Tiles.faceUp(tile, box, free ? "tile.free" : "tile.covered");
    }
    return free ? sprite : sprite.with(Shade.COVERED);
  }

  private String tag(Tile tile) {
    if (board.is(tile.id(), Special.Type.FROZEN)) {
      return "frozen";
    }
    return Spots.isInPile(board.spotOf(tile)) ? "pile" : "tile";
  }

  /**
   * In a square stack a hidden tile shows its edge, unshaded so that the edges can be counted.
   * Elsewhere it shows in the cracks if it lies right under a tile that is seen; deeper ones would
   * cost frame time and add nothing.
   */
  private Optional<Sprite> edge(Tile tile, Box box) {
    Sprite blank = Tiles.faceless(tile, box, Surface.TILE);
    if (geometry.isStacked()) {
      return Optional.of(blank);
    }
    for (int quarter = 0; quarter < Cover.QUARTERS; quarter++) {
      if (cover.above(tile.id(), quarter) == cover.top(tile.id(), quarter)) {
        return Optional.of(blank.with(Shade.COVERED));
      }
    }
    return Optional.empty();
  }

  /** A number on a free tile's corner, for a stack too deep to judge by its edges. */
  private Sprite depthLabel(Tile tile, Box box) {
    int stack = cover.stackUnder(tile.id());
    Box corner = new Box(box.x() + 0.58, box.y() + box.height() - 0.34, 0.42, 0.31);
    return Sprite.of("depth-" + tile.id(), corner, Look.label(Text.plain(stack)))
        .withName(Text.of("depth", stack))
        .withTag("depth");
  }

  private static int lane(Spot spot) {
    return switch (spot.area()) {
      case Spots.LEFT -> 0;
      case Spots.RIGHT -> 2;
      default -> 1;
    };
  }
}
