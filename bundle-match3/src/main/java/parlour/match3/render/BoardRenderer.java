package parlour.match3.render;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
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
    Frame frame = new Frame(board);
    List<Sprite> sprites = new ArrayList<>();
    sprites.add(Sprite.of("board", frame.whole(), Surface.BOARD).withTag("board"));
    int[] rowsAbove = new int[board.size()];
    for (Effect effect : game.effects()) {
      if (effect.type() == Effect.Type.FALLING) {
        rowsAbove[effect.cell()] = effect.value();
      }
    }
    for (int cell = 0; cell < board.size(); cell++) {
      if (board.terrain()[cell] != Terrain.HOLE) {
        addGround(sprites, frame, cell);
        addContents(sprites, frame, cell, rowsAbove[cell]);
      }
    }
    if (game.terms().keys() > 0) {
      addExits(sprites, frame);
    }
    Fireworks fireworks = new Fireworks(frame, game.tally().moves());
    game.effects().stream()
        .map(fireworks::draw)
        .flatMap(List::stream)
        .distinct()
        .forEach(sprites::add);
    return new Scene(frame.whole().width(), frame.whole().height(), sprites);
  }

  private static void addGround(List<Sprite> sprites, Frame frame, int cell) {
    sprites.add(fixture("cell", cell, frame.box(cell).inset(0.03), Surface.CELL, Depth.CELL));
    int layers = frame.board().jelly()[cell];
    if (layers > 0) {
      sprites.add(
          fixture("jelly", cell, frame.box(cell), Look.art("jelly-" + layers), Depth.JELLY));
    }
  }

  private static void addContents(List<Sprite> sprites, Frame frame, int cell, int rowsAbove) {
    Board board = frame.board();
    Terrain terrain = board.terrain()[cell];
    Piece piece = board.piece(cell);
    if (terrain.isRock()) {
      String name = terrain == Terrain.STONE ? "stone" : "boulder";
      sprites.add(
          fixture("stone", cell, frame.box(cell), Look.art(name), Depth.COVER)
              .withSpot(board.spot(cell))
              .withName(onJelly(Text.of("piece." + name), board, cell)));
    } else if (!piece.isNone()) {
      Text name = Pieces.name(piece);
      sprites.add(
          Pieces.sprite(piece, frame.boxAbove(cell, rowsAbove))
              .withSpot(board.spot(cell))
              .withName(
                  onJelly(
                      terrain == Terrain.ICE ? Text.of("piece.iced", name) : name, board, cell)));
    }
    if (terrain == Terrain.ICE) {
      sprites.add(fixture("ice", cell, frame.box(cell), Look.art("ice"), Depth.COVER));
    }
  }

  private static void addExits(List<Sprite> sprites, Frame frame) {
    for (int column = 0; column < frame.board().columns(); column++) {
      int exit = frame.board().exit(column);
      if (exit != Board.NOWHERE) {
        Box box = frame.box(exit).inset(0.33).shift(0, 0.53);
        sprites.add(fixture("exit", exit, box, Look.art("exit"), Depth.EXIT));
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
