package parlour.match3.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Lines and squares that are joined by shared cells. A group makes at most one special. */
record Group(int kind, List<Line> lines) {
  static List<Group> findAll(Board board) {
    List<Line> loose = Line.findAll(board);
    if (board.matchesSquares()) {
      loose.addAll(Squares.sides(board));
    }
    List<Group> groups = new ArrayList<>(loose.size());
    while (!loose.isEmpty()) {
      List<Line> joined = new ArrayList<>(2);
      joined.add(loose.remove(0));
      for (int next = 0; next < joined.size(); next++) {
        for (int other = loose.size() - 1; other >= 0; other--) {
          if (joined.get(next).crosses(loose.get(other))) {
            joined.add(loose.remove(other));
          }
        }
      }
      groups.add(new Group(board.kind(joined.get(0).start()), joined));
    }
    return groups;
  }

  /** As {@link Line#wouldForm}, for all that clears on this board. */
  static boolean wouldForm(Board board, int kind, int cell, int vacated) {
    return Line.wouldForm(board, kind, cell, vacated)
        || (board.matchesSquares() && Squares.wouldForm(board, kind, cell, vacated));
  }

  /** The special that its shape earns, or {@link Piece.Type#NONE}. */
  Piece.Type reward() {
    Line longest = lines.get(0);
    int fullLines = 0;
    for (Line line : lines) {
      longest = line.length() > longest.length() ? line : longest;
      fullLines += line.isSideOfSquare() ? 0 : 1;
    }
    if (longest.length() >= 5) {
      return Piece.Type.COLOUR_BOMB;
    }
    if (fullLines > 1) {
      return Piece.Type.BOMB;
    }
    if (longest.length() == 4) {
      return longest.isRow() ? Piece.Type.ROW_STRIPE : Piece.Type.COLUMN_STRIPE;
    }
    return fullLines < lines.size() ? Piece.Type.ROCKET : Piece.Type.NONE;
  }

  /**
   * Its cells, best place for a special first: swapped, then crossings, then lowest and leftmost.
   */
  List<Integer> homes(Board board, IntPredicate swapped) {
    return lines.stream()
        .flatMap(line -> IntStream.range(0, line.length()).mapToObj(line::cell))
        .distinct()
        .sorted(
            Comparator.<Integer, Boolean>comparing(cell -> !swapped.test(cell))
                .thenComparing(cell -> !isCrossing(cell))
                .thenComparing(board::row, Comparator.reverseOrder())
                .thenComparing(board::column))
        .toList();
  }

  int middle() {
    Line line = lines.get(0);
    return line.cell(line.length() / 2);
  }

  private boolean isCrossing(int cell) {
    int through = 0;
    for (Line line : lines) {
      through += !line.isSideOfSquare() && line.contains(cell) ? 1 : 0;
    }
    return through > 1;
  }
}
