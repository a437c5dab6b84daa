package parlour.reversi.engine;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Spot;

/** Sets of squares as the bits of a long, row by row from the top left, and the rule of capture. */
public final class Squares {
  /** The squares along a side. */
  public static final int SIZE = 8;

  /** The four corners. */
  public static final long CORNERS = 0x8100000000000081L;

  private static final long NOT_LEFT = 0xfefefefefefefefeL;
  private static final long NOT_RIGHT = 0x7f7f7f7f7f7f7f7fL;
  private static final int DIRECTIONS = 8;

  private Squares() {}

  /** The set that holds only this spot, which is on the board. */
  public static long at(Spot spot) {
    return 1L << (spot.row() * SIZE + spot.column());
  }

  /** The spot of a set's first square. */
  public static Spot first(long squares) {
    int index = Long.numberOfTrailingZeros(squares);
    return Spot.of(index / SIZE, index % SIZE);
  }

  /** The spots of a set, in reading order. */
  public static List<Spot> spots(long squares) {
    List<Spot> spots = new ArrayList<>();
    for (long rest = squares; rest != 0; rest &= rest - 1) {
      spots.add(first(rest));
    }
    return spots;
  }

  /** The empty squares from which a line of their discs leads to one of ours. */
  static long playable(long ours, long theirs) {
    // A line that is not vertical cannot pass through a side column, so it never wraps round.
    long inner = theirs & NOT_LEFT & NOT_RIGHT;
    long ends =
        lineEnds(ours, inner, 1)
            | lineEnds(ours, theirs, SIZE)
            | lineEnds(ours, inner, SIZE - 1)
            | lineEnds(ours, inner, SIZE + 1);
    return ends & ~(ours | theirs);
  }

  /** The squares just past each line of their discs that starts at one of ours, both ways. */
  private static long lineEnds(long ours, long theirs, int stride) {
    long forward = 0;
    long backward = 0;
    for (int length = 1; length <= SIZE - 2; length++) {
      forward = ((ours | forward) << stride) & theirs;
      backward = ((ours | backward) >>> stride) & theirs;
    }
    return (forward << stride) | (backward >>> stride);
  }

  /** Their discs that one of ours on this square would trap. */
  static long trapped(long ours, long theirs, long square) {
    long trapped = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      long line = 0;
      long next = step(square, direction);
      for (; (next & theirs) != 0; next = step(next, direction)) {
        line |= next;
      }
      trapped |= (next & ours) != 0 ? line : 0;
    }
    return trapped;
  }

  /** These squares and all that touch them. */
  static long grown(long squares) {
    long row = squares | step(squares, 0) | step(squares, 1);
    return row | (row << SIZE) | (row >>> SIZE);
  }

  private static long step(long squares, int direction) {
    return switch (direction) {
      case 0 -> (squares << 1) & NOT_LEFT;
      case 1 -> (squares >>> 1) & NOT_RIGHT;
      case 2 -> squares << 8;
      case 3 -> squares >>> 8;
      case 4 -> (squares << 9) & NOT_LEFT;
      case 5 -> (squares >>> 9) & NOT_RIGHT;
      case 6 -> (squares << 7) & NOT_RIGHT;
      default -> (squares >>> 7) & NOT_LEFT;
    };
  }
}
