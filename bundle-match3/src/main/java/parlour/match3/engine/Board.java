package parlour.match3.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import parlour.api.Direction;
import parlour.api.Spot;

/**
 * A grid whose cells are numbered in reading order. The engine changes only its own {@link #copy}.
 *
 * @param jelly the layers of jelly under each cell
 * @param belts the belt under each cell, or null if the board has none
 * @param squares true if four alike in a square clear too, else null. A saved state leaves nulls
 *     out, so boards without belts or squares are saved exactly as release 1.0.0 saved them
 */
public record Board(
    int rows,
    int columns,
    Piece[] pieces,
    Terrain[] terrain,
    byte[] jelly,
    Belt @Nullable [] belts,
    @Nullable Boolean squares) {
  /** Stands for a cell where there is none. */
  public static final int NOWHERE = -1;

  static final int LONGEST_SIDE = 12;

  private static final List<Spot> SPOTS = Spot.grid(LONGEST_SIDE, LONGEST_SIDE);

  /** An open board with no pieces yet. */
  static Board empty(int rows, int columns) {
    int size = rows * columns;
    Board board =
        new Board(rows, columns, new Piece[size], new Terrain[size], new byte[size], null, null);
    Arrays.fill(board.pieces, Piece.NONE);
    Arrays.fill(board.terrain, Terrain.OPEN);
    return board;
  }

  /** The number of cells, holes included. */
  public int size() {
    return pieces.length;
  }

  /** The row of a cell. */
  public int row(int cell) {
    return cell / columns;
  }

  /** The column of a cell. */
  public int column(int cell) {
    return cell % columns;
  }

  /** A cell as moves name it. */
  public Spot spot(int cell) {
    return SPOTS.get(row(cell) * LONGEST_SIDE + column(cell));
  }

  /** The cell at a spot on the grid. */
  public int cell(Spot spot) {
    return cell(spot.row(), spot.column());
  }

  /** The cell at a row and a column on the grid. */
  public int cell(int row, int column) {
    return row * columns + column;
  }

  /** The piece in a cell. */
  public Piece piece(int cell) {
    return pieces[cell];
  }

  /** The kind of the piece in a cell. */
  public int kind(int cell) {
    return pieces[cell].kind();
  }

  /** Whether a piece there can be swapped, and can fall. */
  public boolean isOpen(int cell) {
    return terrain[cell] == Terrain.OPEN;
  }

  /** The belt under a cell. */
  public Belt belt(int cell) {
    return belts == null ? Belt.NONE : belts[cell];
  }

  /** Whether four alike in a square clear, and make a rocket. */
  public boolean matchesSquares() {
    return squares != null;
  }

  /** The cell one step from another, or {@link #NOWHERE} past the edge. */
  public int neighbour(int cell, Direction direction) {
    int row = row(cell) + direction.rows();
    int column = column(cell) + direction.columns();
    return row < 0 || row >= rows || column < 0 || column >= columns ? NOWHERE : cell(row, column);
  }

  /** Where keys leave a column: its lowest cell, or {@link #NOWHERE} if it is all holes. */
  public int exit(int column) {
    for (int cell = cell(rows - 1, column); cell >= 0; cell -= columns) {
      if (terrain[cell] != Terrain.HOLE) {
        return cell;
      }
    }
    return NOWHERE;
  }

  /** How many cells pass a test. */
  public int count(IntPredicate test) {
    int count = 0;
    for (int cell = 0; cell < size(); cell++) {
      count += test.test(cell) ? 1 : 0;
    }
    return count;
  }

  /** The cells that pass a test, in reading order. */
  List<Integer> cells(IntPredicate test) {
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < size(); cell++) {
      if (test.test(cell)) {
        cells.add(cell);
      }
    }
    return cells;
  }

  boolean holds(int cell, Piece.Type type) {
    return pieces[cell].type() == type;
  }

  /** Whether the cell has a plain piece that is not iced. */
  boolean isLoose(int cell) {
    return isOpen(cell) && holds(cell, Piece.Type.PLAIN);
  }

  /** Whether a blow does anything to a cell. */
  boolean canBeStruck(int cell) {
    return terrain[cell] != Terrain.HOLE && !holds(cell, Piece.Type.KEY);
  }

  /** Whether the cell should have a piece and has none. */
  boolean isGap(int cell) {
    return pieces[cell].isNone() && (isOpen(cell) || terrain[cell] == Terrain.ICE);
  }

  /** How many pieces there are of each kind. */
  int[] census() {
    int[] census = new int[Terms.MAX_KINDS];
    for (Piece piece : pieces) {
      if (piece.hasKind()) {
        census[piece.kind()]++;
      }
    }
    return census;
  }

  /** The highest id of any piece. Every clear brings newer pieces, so no id is used twice. */
  int lastId() {
    int last = 0;
    for (Piece piece : pieces) {
      last = Math.max(last, piece.id());
    }
    return last;
  }

  Board copy() {
    return new Board(rows, columns, pieces.clone(), terrain.clone(), jelly.clone(), belts, squares);
  }

  Board withBelts(Belt[] belts) {
    return new Board(rows, columns, pieces, terrain, jelly, belts, squares);
  }

  Board withSquares() {
    return new Board(rows, columns, pieces, terrain, jelly, belts, true);
  }

  void put(int cell, Piece piece) {
    pieces[cell] = piece;
  }

  void swap(int first, int second) {
    Piece held = pieces[first];
    pieces[first] = pieces[second];
    pieces[second] = held;
  }
}
