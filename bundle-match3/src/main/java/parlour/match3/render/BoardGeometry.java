package parlour.match3.render;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Surface;
import parlour.match3.engine.Board;
import parlour.match3.engine.Terrain;

/** Where things are in the scene: one unit a cell, inside a rim. */
record BoardGeometry(Board board) {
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

  /** The ground under the cells: a rectangle, or the shape that the holes leave. */
  Look ground() {
    if (board.count(this::isHole) == 0) {
      return Surface.BOARD;
    }
    double width = whole().width();
    double height = whole().height();
    List<Box> runs = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      int length = 0;
      for (int column = 0; column <= board.columns(); column++) {
        if (column < board.columns() && !isHole(board.cell(row, column))) {
          length++;
        } else if (length > 0) {
          runs.add(
              new Box(
                  (column - length) / width,
                  row / height,
                  (length + 2 * RIM) / width,
                  (1 + 2 * RIM) / height));
          length = 0;
        }
      }
    }
    return Look.board(runs);
  }

  private boolean isHole(int cell) {
    return board.terrain()[cell] == Terrain.HOLE;
  }
}
