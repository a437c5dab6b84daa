package parlour.nonogram;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.api.Spot;

/** Works out all that follows from one line at a time, which is solving without guessing. */
final class LineSolver {
  private final Clues clues;
  private final long[] painted;
  private final long[] crossed;
  private final BitSet changed = new BitSet();
  private boolean contradicted;

  LineSolver(Clues clues) {
    this.clues = clues;
    this.painted = new long[clues.count()];
    this.crossed = new long[clues.count()];
    changed.set(0, clues.count());
    propagate();
  }

  private LineSolver(LineSolver before, Spot guess, boolean paint) {
    this.clues = before.clues;
    this.painted = before.painted.clone();
    this.crossed = before.crossed.clone();
    set(paint ? painted : crossed, guess);
    propagate();
  }

  /** A picture that meets the clues, found with at most this many guesses. */
  static Optional<List<String>> search(Clues clues, int maxGuesses) {
    Deque<LineSolver> open = new ArrayDeque<>(List.of(new LineSolver(clues)));
    for (int guesses = 0; guesses <= maxGuesses && !open.isEmpty(); ) {
      LineSolver solver = open.pop();
      if (!solver.contradicted) {
        List<Spot> unknown = solver.unknown();
        if (unknown.isEmpty()) {
          return Optional.of(
              PictureNotation.rows(clues.width(), clues.height(), solver::isPainted));
        }
        open.push(new LineSolver(solver, unknown.get(0), false));
        open.push(new LineSolver(solver, unknown.get(0), true));
        guesses++;
      }
    }
    return Optional.empty();
  }

  boolean isContradicted() {
    return contradicted;
  }

  /** The squares that no line decides, in the order of reading. */
  List<Spot> unknown() {
    return IntStream.range(0, clues.height())
        .boxed()
        .flatMap(row -> clues.spots(row, ~(painted[row] | crossed[row])).stream())
        .toList();
  }

  private boolean isPainted(Spot spot) {
    return (painted[spot.row()] >>> spot.column() & 1) != 0;
  }

  private void propagate() {
    while (!changed.isEmpty() && !contradicted) {
      for (int at = changed.nextSetBit(0);
          at >= 0 && !contradicted;
          at = changed.nextSetBit(at + 1)) {
        Line line = clues.line(at, painted[at], crossed[at]);
        contradicted = !line.isPossible();
        setAll(painted, at, line.mustPaint());
        setAll(crossed, at, line.mustCross());
        changed.clear(at);
      }
    }
  }

  private void setAll(long[] masks, int line, long squares) {
    for (long left = squares & ~masks[line]; left != 0; left &= left - 1) {
      set(masks, clues.spot(line, Long.numberOfTrailingZeros(left)));
    }
  }

  private void set(long[] masks, Spot spot) {
    int column = clues.height() + spot.column();
    masks[spot.row()] |= 1L << spot.column();
    masks[column] |= 1L << spot.row();
    changed.set(spot.row());
    changed.set(column);
  }
}
