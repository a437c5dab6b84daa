package parlour.tiletray.render;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.tiletray.engine.Match;
import parlour.tiletray.engine.Spots;
import parlour.tiletray.engine.Table;
import parlour.tiletray.engine.Tile;
import parlour.tiletray.engine.Tray;

/** Draws the table: the board with its piles, the shelf while it holds tiles, and the tray. */
public final class TrayRenderer implements Renderer<Table> {
  private static final int RACK = 1;
  private static final int SLOT = 2;

  /** Over the highest layer that a board can have. */
  private static final int HELD = 2_000;

  @Override
  public Scene draw(Table table) {
    Geometry geometry = new Geometry(table.board().spots());
    List<Sprite> sprites = new ArrayList<>();
    Box whole = new Box(0, 0, geometry.width(), geometry.height());
    sprites.add(Sprite.of("table", whole, Surface.BOARD).withTag("furniture"));
    sprites.addAll(new BoardSprites(table.board(), geometry).draw());
    drawShelf(table.shelf(), geometry.shelf(), sprites);
    Rack tray = geometry.tray(!table.shelf().isEmpty());
    drawSlots(table.tray(), tray, sprites);
    drawTray(table, tray, sprites);
    return new Scene(geometry.width(), geometry.height(), sprites);
  }

  private static void drawShelf(List<Tile> shelf, Rack rack, List<Sprite> sprites) {
    if (!shelf.isEmpty()) {
      sprites.add(Sprite.of("shelf", rack.box(), Surface.TRAY).withDepth(RACK).withTag("shelf"));
    }
    for (int slot = 0; slot < shelf.size(); slot++) {
      sprites.add(
          Tiles.faceUp(shelf.get(slot), rack.slot(slot), "tile.shelved")
              .withSpot(Spots.shelf(slot))
              .withDepth(HELD)
              .withTag("shelved"));
    }
  }

  private static void drawSlots(Tray tray, Rack rack, List<Sprite> sprites) {
    sprites.add(
        Sprite.of("tray", rack.box(), Surface.TRAY)
            .withName(Text.of("tray", tray.tiles().size(), Tray.SLOTS))
            .withDepth(RACK)
            .withTag("furniture"));
    for (int slot = 0; slot < Tray.SLOTS; slot++) {
      Box box = rack.slot(slot).inset(0.04);
      Sprite hollow = Sprite.of("slot-" + slot, box, Surface.CELL).withDepth(SLOT);
      boolean lastChance = tray.room() == 1 && slot == Tray.SLOTS - 1;
      sprites.add(
          lastChance ? hollow.with(Shade.WRONG).withTag("warning") : hollow.withTag("furniture"));
    }
  }

  /** The three of a match are drawn on the middle one, so that they run together and burst. */
  private static void drawTray(Table table, Rack rack, List<Sprite> sprites) {
    List<Tile> tiles = table.tray().tiles();
    Match match = table.match();
    int middle = match == null ? -1 : secondOf(match.kind(), tiles);
    for (int slot = 0; slot < tiles.size(); slot++) {
      Tile tile = tiles.get(slot);
      boolean matched = match != null && tile.kind() == match.kind();
      sprites.add(
          Tiles.faceUp(tile, rack.slot(matched ? middle : slot), "tile.held")
              .withDepth(slot == middle ? HELD + 1 : HELD)
              .withTag(matched ? "matched" : "held"));
    }
    if (match != null) {
      Box slot = rack.slot(middle);
      Box box = new Box(slot.x() + slot.width() / 2 - 0.75, slot.y() - 0.3, 1.5, 0.62);
      // The score makes the key new, so that these points do not cut short the last triple's.
      sprites.add(
          Sprite.of("points-" + table.score(), box, Look.label(Text.plain("+" + match.points())))
              .withDepth(HELD + 2)
              .withTag("points"));
    }
  }

  private static int secondOf(char kind, List<Tile> tiles) {
    return tiles.indexOf(tiles.stream().filter(tile -> tile.kind() == kind).toList().get(1));
  }
}
