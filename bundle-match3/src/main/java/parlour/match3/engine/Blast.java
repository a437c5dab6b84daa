package parlour.match3.engine;

/**
 * What a special does when it fires.
 *
 * @param reach how many more rows, columns or cells it takes to each side
 * @param source the special, which is shown in its cell until then
 */
record Blast(Shape shape, int cell, int reach, Piece source) {
  enum Shape {
    ROW,
    COLUMN,
    SQUARE,
    COMMONEST_KIND,
    BOARD
  }

  /** The blast of one special on its own. */
  static Blast of(Piece special, int cell) {
    return switch (special.type()) {
      case ROW_STRIPE -> new Blast(Shape.ROW, cell, 0, special);
      case COLUMN_STRIPE -> new Blast(Shape.COLUMN, cell, 0, special);
      case BOMB -> new Blast(Shape.SQUARE, cell, 1, Piece.NONE); // It stays on the board, lit.
      case LIT_BOMB -> new Blast(Shape.SQUARE, cell, 1, special);
      case LIT_PAIR -> new Blast(Shape.SQUARE, cell, 2, special);
      case COLOUR_BOMB -> new Blast(Shape.COMMONEST_KIND, cell, 0, special);
      case NONE, PLAIN, KEY -> throw new IllegalArgumentException(special + " cannot fire");
    };
  }

  /** Whether a cell lies in its area. One that seeks a kind has no area. */
  boolean covers(Board board, int other) {
    boolean nearRow = Math.abs(board.row(other) - board.row(cell)) <= reach;
    boolean nearColumn = Math.abs(board.column(other) - board.column(cell)) <= reach;
    return switch (shape) {
      case ROW -> nearRow;
      case COLUMN -> nearColumn;
      case SQUARE -> nearRow && nearColumn;
      case COMMONEST_KIND -> false;
      case BOARD -> true;
    };
  }

  Effect.Type effect() {
    return switch (shape) {
      case ROW -> Effect.Type.ROW_BEAM;
      case COLUMN -> Effect.Type.COLUMN_BEAM;
      case SQUARE -> Effect.Type.EXPLOSION;
      case COMMONEST_KIND -> Effect.Type.SPARK;
      case BOARD -> Effect.Type.RAINBOW;
    };
  }
}
