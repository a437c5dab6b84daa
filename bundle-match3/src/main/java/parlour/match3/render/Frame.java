package parlour.match3.render;

import parlour.api.Box;
import parlour.match3.engine.Board;

/** Where things are in the scene: one unit a cell, inside a rim. */
record Frame(Board board) {
  private static final double RIM = 0.22;

  Box whole() {
    return new Box(0, 0, board.columns() + 2 * RIM, board.rows() + 2 * RIM);
  }

  Box box(int cell) {
    return Box.of(board.spot(cell)).shift(RIM, RIM);
  }

  /**
   * The box some rows above a cell. Above the top row it clears the rim too, to be out of sight.
   */
  Box boxAbove(int cell, int rows) {
    int row = board.row(cell) - rows;
    return new Box(board.column(cell) + RIM, row < 0 ? row : row + RIM, 1, 1);
  }

  Box row(int row) {
    return new Box(0, row + RIM, whole().width(), 1);
  }

  Box column(int column) {
    return new Box(column + RIM, 0, 1, whole().height());
  }

  /** A box of this size with the same middle as another. */
  static Box around(Box middle, double width, double height) {
    return new Box(
        middle.x() + (middle.width() - width) / 2,
        middle.y() + (middle.height() - height) / 2,
        width,
        height);
  }
}
