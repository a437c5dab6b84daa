package parlour.nonogram;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.api.Spot;
import parlour.api.Text;

/**
 * A puzzle's clues. Its lines are numbered with the rows first, and then the columns.
 *
 * @param runs for each line, the lengths of its runs
 */
record Clues(int width, int height, List<int[]> runs) {

  static Clues of(int width, int height, Predicate<Spot> painted) {
    Clues shape = new Clues(width, height, List.of());
    return new Clues(
        width,
        height,
        IntStream.range(0, shape.count())
            .mapToObj(line -> Line.clueOf(shape.mask(line, painted)))
            .toList());
  }

  int count() {
    return height + width;
  }

  boolean isRow(int line) {
    return line < height;
  }

  int length(int line) {
    return isRow(line) ? width : height;
  }

  Spot spot(int line, int index) {
    return isRow(line) ? Spot.of(line, index) : Spot.of(index, line - height);
  }

  /** The squares of a line that a mask picks. */
  List<Spot> spots(int line, long mask) {
    return IntStream.range(0, length(line))
        .filter(index -> (mask >>> index & 1) != 0)
        .mapToObj(index -> spot(line, index))
        .toList();
  }

  long mask(int line, Predicate<Spot> test) {
    long mask = 0;
    for (int index = 0; index < length(line); index++) {
      mask |= test.test(spot(line, index)) ? 1L << index : 0;
    }
    return mask;
  }

  Line line(int line, long painted, long crossed) {
    return new Line(runs.get(line), length(line), painted, crossed);
  }

  /** A line's clue as people write it, with 0 for an empty line. */
  String written(int line) {
    int[] clue = runs.get(line);
    return clue.length == 0
        ? "0"
        : Arrays.stream(clue).mapToObj(Integer::toString).collect(Collectors.joining(" "));
  }

  /** "Row 3" or "column 5", for people. */
  Text name(int line) {
    return isRow(line) ? Text.of("line.row", line + 1) : Text.of("line.column", line - height + 1);
  }
}
