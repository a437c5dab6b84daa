package parlour.example.minesweeper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import parlour.api.Spot;

/**
 * A minefield. The arrays hold its cells in reading order.
 *
 * @param rows its height
 * @param columns its width
 * @param mines how many there are, though none is laid until the first dig
 * @param mined the secret
 * @param covers what the player sees
 * @param digs the taps so far
 */
public record Field(int rows, int columns, int mines, boolean[] mined, Cover[] covers, int digs) {
  /** What lies on a cell. */
  public enum Cover {
    HIDDEN,
    FLAGGED,
    OPEN
  }

  static Field untouched(int rows, int columns, int mines) {
    Cover[] covers = new Cover[rows * columns];
    Arrays.fill(covers, Cover.HIDDEN);
    return new Field(rows, columns, mines, new boolean[covers.length], covers, 0);
  }

  List<Spot> cells() {
    return Spot.grid(rows, columns);
  }

  Cover cover(Spot cell) {
    return covers[index(cell)];
  }

  boolean isMined(Spot cell) {
    return mined[index(cell)];
  }

  /** The cells that touch this one by an edge or a corner. */
  List<Spot> around(Spot cell) {
    List<Spot> around = new ArrayList<>();
    for (int row = cell.row() - 1; row <= cell.row() + 1; row++) {
      for (int column = cell.column() - 1; column <= cell.column() + 1; column++) {
        Spot other = Spot.of(row, column);
        if (other.isOnGrid(rows, columns) && !other.equals(cell)) {
          around.add(other);
        }
      }
    }
    return around;
  }

  List<Spot> around(Spot cell, Cover cover) {
    return around(cell).stream().filter(other -> cover(other) == cover).toList();
  }

  /** The number that this cell shows once it is open. */
  int clue(Spot cell) {
    return (int) around(cell).stream().filter(this::isMined).count();
  }

  int count(Cover cover) {
    return (int) Arrays.stream(covers).filter(cover::equals).count();
  }

  boolean hasExploded() {
    for (int i = 0; i < covers.length; i++) {
      if (mined[i] && covers[i] == Cover.OPEN) {
        return true;
      }
    }
    return false;
  }

  Field withMines(Collection<Spot> cells) {
    boolean[] laid = new boolean[mined.length];
    cells.forEach(cell -> laid[index(cell)] = true);
    return new Field(rows, columns, mines, laid, covers, digs);
  }

  Field with(Cover cover, Collection<Spot> cells) {
    Cover[] changed = covers.clone();
    cells.forEach(cell -> changed[index(cell)] = cover);
    return new Field(rows, columns, mines, mined, changed, digs);
  }

  Field withOneMoreDig() {
    return new Field(rows, columns, mines, mined, covers, digs + 1);
  }

  private int index(Spot cell) {
    return cell.row() * columns + cell.column();
  }
}
