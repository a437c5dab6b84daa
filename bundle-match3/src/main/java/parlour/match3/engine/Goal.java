package parlour.match3.engine;

import java.util.Locale;

/**
 * Something that a level asks for.
 *
 * @param kind the kind to collect, or {@link Piece#NO_KIND}
 * @param target the points, pieces, keys, layers of jelly, or cells of an obstacle at the start
 */
public record Goal(Type type, int kind, int target) {
  /** What is asked for. */
  public enum Type {
    SCORE,
    COLLECT,
    KEYS,
    JELLY,
    ICE,
    STONES,
    MOSS,
    CRATES;

    /** Its name in level files, counters and texts. */
    String id() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** How much of it a cell holds. */
    int inCell(Board board, int cell) {
      Terrain terrain = board.terrain()[cell];
      return switch (this) {
        case SCORE, COLLECT -> 0;
        case KEYS -> board.holds(cell, Piece.Type.KEY) ? 1 : 0;
        case JELLY -> board.jelly()[cell];
        case ICE -> terrain == Terrain.ICE ? 1 : 0;
        case STONES -> terrain.isRock() ? 1 : 0;
        case MOSS -> terrain == Terrain.MOSS ? 1 : 0;
        case CRATES -> terrain.crateLayers() > 0 ? 1 : 0;
      };
    }
  }

  /** The goal of ridding a board of all its keys, its jelly, or one kind of obstacle. */
  static Goal allOf(Type type, Board board) {
    return new Goal(type, Piece.NO_KIND, onBoard(type, board));
  }

  /** How much is still to do. Moss grows, so that may be more than the target. */
  public int missing(Board board, Tally tally) {
    long missing =
        switch (type) {
          case SCORE -> target - tally.score();
          case COLLECT -> target - tally.cleared()[kind];
          case KEYS -> target - tally.keys();
          case JELLY, ICE, STONES, MOSS, CRATES -> onBoard(type, board);
        };
    return (int) Math.max(0, missing);
  }

  static int onBoard(Type type, Board board) {
    int sum = 0;
    for (int cell = 0; cell < board.size(); cell++) {
      sum += type.inCell(board, cell);
    }
    return sum;
  }
}
