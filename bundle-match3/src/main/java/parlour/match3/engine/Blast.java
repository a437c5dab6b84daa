package parlour.match3.engine;

/**
 * What a special does when it fires.
 *
 * @param reach how many more rows, columns or cells it takes to each side
 * @param source the special, which is shown in its cell until then
 * @param homing whether a rocket first carries it to where it does most
 */
record Blast(Shape shape, int cell, int reach, Piece source, boolean homing) {
  enum Shape {
    ROW,
    COLUMN,
    SQUARE,
    CELL,
    COMMONEST_KIND,
    BOARD
  }

  Blast(Shape shape, int cell, int reach, Piece source) {
    this(shape, cell, reach, source, false);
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
      case ROCKET -> new Blast(Shape.CELL, cell, 0, special, true);
      case NONE, PLAIN, KEY -> throw new IllegalArgumentException(special + " cannot fire");
    };
  }

  /** This blast, once its rocket has arrived at a cell. */
  Blast at(int target) {
    return new Blast(shape, target, reach, Piece.NONE);
  }

  /** Whether a cell lies in its area. One that seeks a kind has no area. */
  boolean covers(Board board, int other) {
    int rows = Math.abs(board.row(other) - board.row(cell));
    int columns = Math.abs(board.column(other) - board.column(cell));
    return switch (shape) {
      case ROW -> rows <= reach;
      case COLUMN -> columns <= reach;
      case SQUARE -> rows <= reach && columns <= reach;
      case CELL -> other == cell;
      case COMMONEST_KIND -> false;
      case BOARD -> true;
    };
  }

  Effect.Type effect() {
    return switch (shape) {
      case ROW -> Effect.Type.ROW_BEAM;
      case COLUMN -> Effect.Type.COLUMN_BEAM;
      case SQUARE -> Effect.Type.EXPLOSION;
      case CELL -> Effect.Type.BURST;
      case COMMONEST_KIND -> Effect.Type.SPARK;
      case BOARD -> Effect.Type.RAINBOW;
    };
  }
}
