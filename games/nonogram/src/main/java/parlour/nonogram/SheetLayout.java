package parlour.nonogram;

import java.util.List;
import parlour.api.Box;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;

/**
 * Where the squares and the clues lie, in units of one square.
 *
 * @param left the edge of the first column, with the rows' clues before it
 * @param top the edge of the first row
 */
record SheetLayout(Clues clues, double left, double top) {
  static final double RIM = 0.3;

  private static final double CLUE_WIDTH = 0.76;
  private static final double CLUE_HEIGHT = 0.72;
  private static final double CLUE_GAP = 0.16;

  static SheetLayout of(Clues clues) {
    double across = mostRuns(clues.runs().subList(0, clues.height())) * CLUE_WIDTH;
    double down = mostRuns(clues.runs().subList(clues.height(), clues.count())) * CLUE_HEIGHT;
    return new SheetLayout(clues, RIM + across + 2 * CLUE_GAP, RIM + down + 2 * CLUE_GAP);
  }

  Box board() {
    return new Box(0, 0, left + clues.width() + RIM, top + clues.height() + RIM);
  }

  Scene scene(List<Sprite> sprites) {
    return new Scene(board().width(), board().height(), sprites);
  }

  Box square(Spot spot) {
    return Box.of(spot).shift(left, top);
  }

  /** The strip that a line's clue is written on. */
  Box strip(int line) {
    Box first = square(clues.spot(line, 0));
    return clues.isRow(line)
        ? new Box(RIM, first.y(), left - RIM - CLUE_GAP / 2, 1).inset(0.04)
        : new Box(first.x(), RIM, 1, top - RIM - CLUE_GAP / 2).inset(0.04);
  }

  /** A line's squares together with its clue. */
  Box band(int line) {
    Box first = square(clues.spot(line, 0));
    return clues.isRow(line)
        ? new Box(RIM, first.y(), board().width() - 2 * RIM, 1)
        : new Box(first.x(), RIM, 1, board().height() - 2 * RIM);
  }

  /** The place of a clue's number, counted back from the squares, from 0. */
  Box number(int line, int fromEnd) {
    Box first = square(clues.spot(line, 0));
    return clues.isRow(line)
        ? Box.around(
            left - 1.5 * CLUE_GAP - (fromEnd + 0.5) * CLUE_WIDTH + 0.04,
            first.centreY(),
            0.72,
            0.62)
        : Box.around(
            first.centreX(),
            top - 1.5 * CLUE_GAP - (fromEnd + 0.5) * CLUE_HEIGHT + 0.04,
            0.72,
            0.62);
  }

  private static int mostRuns(List<int[]> clues) {
    return Math.max(1, clues.stream().mapToInt(clue -> clue.length).max().orElse(0));
  }
}
