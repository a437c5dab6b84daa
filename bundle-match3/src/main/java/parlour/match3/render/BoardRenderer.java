package parlour.match3.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.match3.engine.Belt;
import parlour.match3.engine.Board;
import parlour.match3.engine.Effect;
import parlour.match3.engine.Game;
import parlour.match3.engine.Piece;
import parlour.match3.engine.Terrain;

/** Draws the board: its cells, what lies in them, and the effects of a beat. */
public final class BoardRenderer implements Renderer<Game> {
  @Override
  public Scene draw(Game game) {
    Board board = game.board();
    BoardGeometry geometry = new BoardGeometry(board);
    List<Sprite> sprites = new ArrayList<>();
    sprites.add(Sprite.of("board", geometry.whole(), geometry.ground()).withTag("board"));
    int[] rowsAbove = new int[board.size()];
    for (Effect effect : game.effects()) {
      if (effect.type() == Effect.Type.FALLING) {
        rowsAbove[effect.cell()] = effect.value();
      }
    }
    for (int cell = 0; cell < board.size(); cell++) {
      if (board.terrain()[cell] != Terrain.HOLE) {
        addGround(sprites, geometry, cell);
        addContents(sprites, geometry, cell, rowsAbove[cell]);
      }
    }
    if (game.terms().keys() > 0) {
      addExits(sprites, geometry);
    }
    EffectRenderer effects = new EffectRenderer(geometry, game.tally().moves());
    game.effects().stream()
        .map(effects::draw)
        .flatMap(List::stream)
        .distinct()
        .forEach(sprites::add);
    return new Scene(geometry.whole().width(), geometry.whole().height(), sprites);
  }

  private static void addGround(List<Sprite> sprites, BoardGeometry geometry, int cell) {
    sprites.add(fixture("cell", cell, geometry.box(cell).inset(0.03), Surface.CELL, Depth.CELL));
    Belt belt = geometry.board().belt(cell);
    if (belt != Belt.NONE) {
      addBelt(sprites, geometry, cell, belt.direction());
    }
    int layers = geometry.board().jelly()[cell];
    if (layers > 0) {
      sprites.add(
          fixture("jelly", cell, geometry.box(cell), Look.art("jelly-" + layers), Depth.JELLY));
    }
  }

  /** The arrow lies on the edge that pieces leave by, where no piece hides it. */
  private static void addBelt(
      List<Sprite> sprites, BoardGeometry geometry, int cell, Direction way) {
    Box box = geometry.box(cell);
    Look track = Look.art(way.rows() == 0 ? "belt-row" : "belt-column");
    sprites.add(fixture("belt", cell, box, track, Depth.BELT));
    Look arrow = Look.art("belt-arrow-" + way.name().toLowerCase(Locale.ROOT));
    Box edge = box.inset(0.32).shift(way.columns() / 2.0, way.rows() / 2.0);
    sprites.add(fixture("belt-arrow", cell, edge, arrow, Depth.ARROW));
  }

  private static void addContents(
      List<Sprite> sprites, BoardGeometry geometry, int cell, int rowsAbove) {
    Board board = geometry.board();
    Terrain terrain = board.terrain()[cell];
    Piece piece = board.piece(cell);
    if (terrain.isSolid()) {
      String name = terrain.name().toLowerCase(Locale.ROOT).replace('_', '-');
      String tag = terrain.isRock() ? "stone" : terrain == Terrain.MOSS ? "moss" : "crate";
      sprites.add(
          fixture(tag, cell, geometry.box(cell), Look.art(name), Depth.COVER)
              .withSpot(board.spot(cell))
              .withName(onJelly(Text.of("piece." + name), board, cell)));
    } else if (!piece.isNone()) {
      Text name = Pieces.name(piece);
      if (terrain == Terrain.ICE) {
        name = Text.of("piece.iced", name);
      } else if (board.belt(cell) != Belt.NONE) {
        name = Text.of("piece.belt-" + board.belt(cell).name().toLowerCase(Locale.ROOT), name);
      }
      sprites.add(
          Pieces.sprite(piece, geometry.boxAbove(cell, rowsAbove))
              .withSpot(board.spot(cell))
              .withName(onJelly(name, board, cell)));
    }
    if (terrain == Terrain.ICE) {
      sprites.add(fixture("ice", cell, geometry.box(cell), Look.art("ice"), Depth.COVER));
    }
  }

  private static void addExits(List<Sprite> sprites, BoardGeometry geometry) {
    for (int column = 0; column < geometry.board().columns(); column++) {
      int exit = geometry.board().exit(column);
      if (exit != Board.NOWHERE) {
        Box box = geometry.box(exit).inset(0.33).shift(0, 0.53);
        sprites.add(fixture("exit", exit, box, Look.art("exit"), Depth.ARROW));
      }
    }
  }

  /** Something that belongs to a cell and never moves. */
  private static Sprite fixture(String tag, int cell, Box box, Look look, int depth) {
    return Sprite.of(tag + "-" + cell, box, look).withDepth(depth).withTag(tag);
  }

  private static Text onJelly(Text name, Board board, int cell) {
    int layers = board.jelly()[cell];
    return layers == 0 ? name : Text.of("piece.jelly-" + layers, name);
  }
}
