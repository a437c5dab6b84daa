package parlour.example.minesweeper;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Box;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.example.minesweeper.Field.Cover;

/** Draws three layers: the ground with its numbers, the lids on it, and flags or mines on top. */
final class FieldRenderer implements Renderer<Field> {
  private static final double RIM = 0.2;
  private static final Box NUMBER = Box.UNIT.inset(0.18);

  @Override
  public Scene draw(Field field) {
    Box board = new Box(0, 0, field.columns() + 2 * RIM, field.rows() + 2 * RIM);
    List<Sprite> sprites = new ArrayList<>(List.of(Sprite.of("board", board, Surface.BOARD)));
    boolean lost = field.hasExploded();
    for (Spot cell : field.cells()) {
      Cover cover = field.cover(cell);
      sprites.add(ground(field, cell));
      if (cover == Cover.FLAGGED) {
        // A theme may pattern the back of a tile, so a flag stands on a plain one.
        Sprite lid = lid(cell, Surface.TILE, "cell.flagged");
        sprites.add(lost && !field.isMined(cell) ? lid.with(Shade.WRONG) : lid);
        sprites.add(layer("flag", 3, cell, Look.art("flag")));
      } else if (lost && field.isMined(cell)) {
        sprites.add(layer(cover == Cover.OPEN ? "blast" : "mine", 3, cell, Look.art("mine")));
      } else if (cover == Cover.HIDDEN) {
        sprites.add(lid(cell, Surface.TILE_BACK, "cell.hidden"));
      }
    }
    return new Scene(board.width(), board.height(), sprites);
  }

  private static Sprite ground(Field field, Spot cell) {
    if (field.cover(cell) != Cover.OPEN) {
      return layer("ground", 1, cell, Surface.CELL);
    }
    if (field.isMined(cell)) {
      Sprite crater = layer("ground", 1, cell, Surface.CELL).with(Shade.WRONG);
      return crater.withSpot(cell).withName(Text.of("cell.mine"));
    }
    int clue = field.clue(cell);
    Look number = Look.label(Text.plain(clue), Ink.series(clue - 1));
    Look look = clue == 0 ? Surface.CELL : Surface.CELL.with(number, NUMBER);
    return layer("ground", 1, cell, look).withSpot(cell).withName(Text.of("cell.open", clue));
  }

  private static Sprite lid(Spot cell, Look look, String name) {
    return layer("lid", 2, cell, look).withSpot(cell).withName(Text.of(name));
  }

  private static Sprite layer(String tag, int depth, Spot cell, Look look) {
    Box box = Box.of(cell).shift(RIM, RIM).inset(0.04);
    return Sprite.of(tag + "-" + cell, box, look).withDepth(depth).withTag(tag);
  }
}
