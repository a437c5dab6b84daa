package parlour.tiletray.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlour.api.Box;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.tiletray.engine.Board;
import parlour.tiletray.engine.Cover;
import parlour.tiletray.engine.Spots;
import parlour.tiletray.engine.Tile;

/** The layered tiles and the piles. A face that a player cannot see is not in the scene at all. */
final class BoardSprites {
  /** The depth of the lowest layer; the table is under it. */
  private static final int GROUND = 1;

  /** Tab goes from the left pile through the board, row by row, to the right pile. */
  private static final Comparator<Spot> READING_ORDER =
      Comparator.comparingInt(BoardSprites::lane)
          .thenComparingInt(Spots::y)
          .thenComparingInt(Spots::x);

  private final Board board;
  private final Floor floor;
  private final Cover cover;
  private final boolean faceDown;

  BoardSprites(Board board, Floor floor) {
    this.board = board;
    this.floor = floor;
    cover = new Cover(board);
    faceDown = board.isFaceDown();
  }

  List<Sprite> draw() {
    List<Tile> tiles = new ArrayList<>(board.tiles());
    tiles.sort(Comparator.comparing(board::spotOf, READING_ORDER));
    List<Sprite> sprites = new ArrayList<>();
    for (Tile tile : tiles) {
      Spot spot = board.spotOf(tile);
      sprite(tile, spot)
          .map(sprite -> cover.isFree(tile.id()) ? sprite : sprite.with(Shade.COVERED))
          .ifPresent(sprite -> sprites.add(sprite.withDepth(GROUND + Spots.layer(spot))));
    }
    return sprites;
  }

  private Optional<Sprite> sprite(Tile tile, Spot spot) {
    Box box = floor.tile(spot);
    boolean inSight = cover.isInSight(tile.id());
    String tag = Spots.isInPile(spot) ? "pile" : "tile";
    if (inSight && !faceDown) {
      String name = cover.isFree(tile.id()) ? "tile.free" : "tile.covered";
      return Optional.of(Tiles.faceUp(tile, box, name).withSpot(spot).withTag(tag));
    }
    if (inSight || Spots.isInPile(spot)) {
      Sprite back = Tiles.faceless(tile, box, Surface.TILE_BACK);
      return Optional.of(back.withName(Text.of("tile.face-down")).withSpot(spot).withTag(tag));
    }
    return showsAnEdge(tile.id())
        ? Optional.of(Tiles.faceless(tile, box, Surface.TILE).withTag("edge"))
        : Optional.empty();
  }

  /**
   * A hidden tile shows in the cracks if it lies right under one that is seen, and shows its edge
   * if it is part of a stack. The others would cost frame time and add nothing.
   */
  private boolean showsAnEdge(int id) {
    boolean inStack = true;
    for (int quarter = 0; quarter < Cover.QUARTERS; quarter++) {
      if (cover.above(id, quarter) == cover.top(id, quarter)) {
        return true;
      }
      inStack &= cover.above(id, quarter) == cover.above(id, 0);
    }
    return inStack;
  }

  private static int lane(Spot spot) {
    return switch (spot.area()) {
      case Spots.LEFT -> 0;
      case Spots.RIGHT -> 2;
      default -> 1;
    };
  }
}
