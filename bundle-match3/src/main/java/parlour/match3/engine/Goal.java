package parlour.match3.engine;

import java.util.Locale;

/**
 * Something that a level asks for.
 *
 * @param kind the kind to collect, or {@link Piece#NO_KIND}
 * @param target the points, pieces, keys, layers of jelly, iced cells or stones
 */
public record Goal(Type type, int kind, int target) {
  /** What is asked for. */
  public enum Type {
    SCORE,
    COLLECT,
    KEYS,
    JELLY,
    ICE,
    STONES;

    /** Its name in level files, counters and texts. */
    String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The goal of ridding a board of all its keys, jelly, ice or stones. */
  static Goal allOf(Type type, Board board) {
    return new Goal(type, Piece.NO_KIND, onBoard(type, board));
  }

  /** How much of the target has been reached. */
  public int progress(Board board, Tally tally) {
    long reached =
        switch (type) {
          case SCORE -> tally.score();
          case COLLECT -> tally.cleared()[kind];
          case KEYS -> tally.keys();
          case JELLY, ICE, STONES -> target - onBoard(type, board);
        };
    return (int) Math.min(target, reached);
  }

  static int onBoard(Type type, Board board) {
    return switch (type) {
      case SCORE, COLLECT -> 0;
      case KEYS -> board.count(cell -> board.holds(cell, Piece.Type.KEY));
      case JELLY ->
          board.count(cell -> board.jelly()[cell] > 0)
              + board.count(cell -> board.jelly()[cell] > 1);
      case ICE -> board.count(cell -> board.terrain()[cell] == Terrain.ICE);
      case STONES -> board.count(cell -> board.terrain()[cell].isRock());
    };
  }
}
