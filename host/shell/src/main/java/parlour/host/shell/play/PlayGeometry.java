package parlour.host.shell.play;

import java.util.Optional;
import javafx.geometry.Rectangle2D;
import parlour.host.shell.controls.Spacing;

/**
 * Where the board and the panels around it lie. The counters go beside the board or over it,
 * whichever leaves the board larger.
 *
 * @param beside whether the counters are a column beside the board
 * @param board all the room that the board has; it is drawn in the middle of that
 * @param extra the place of a lesson or the tallies, if one is wanted and there is room
 */
record PlayGeometry(
    boolean beside, Rectangle2D board, Rectangle2D counters, Optional<Rectangle2D> extra) {
  static final double COLUMN_WIDTH = 232;
  static final double ROW_HEIGHT = 88;
  static final double HEADING_HEIGHT = 56;
  static final double STRIP_HEIGHT = 120;
  private static final double COLUMN_ROOM = COLUMN_WIDTH + Spacing.MEDIUM;

  /** A column reads better than a row, and is worth a slightly smaller board. */
  private static final double COLUMN_BIAS = 0.96;

  /** The least share of its size that the board keeps to make room for a second column. */
  private static final double MIN_BOARD_SHARE = 0.8;

  /**
   * What else is to be shown. A lesson always gets a place; tallies only where the board can spare
   * one.
   */
  enum Extra {
    NONE,
    TALLIES,
    LESSON
  }

  /** Lays out a room of this size for a board whose width is {@code aspect} times its height. */
  static PlayGeometry of(double width, double height, double aspect, Extra extra) {
    double besideWidth = Math.min(width - COLUMN_ROOM, height * aspect);
    double underWidth = Math.min(width, (height - ROW_HEIGHT) * aspect);
    return besideWidth >= COLUMN_BIAS * underWidth
        ? beside(width, height, aspect, extra)
        : over(width, height, aspect, extra);
  }

  private static PlayGeometry beside(double width, double height, double aspect, Extra extra) {
    double fullWidth = Math.min(width - COLUMN_ROOM, height * aspect);
    double between = width - 2 * COLUMN_ROOM;
    boolean secondColumn = extra != Extra.NONE && between >= MIN_BOARD_SHARE * fullWidth;
    boolean strip = extra == Extra.LESSON && !secondColumn;
    double boardHeight = strip ? height - STRIP_HEIGHT : height;
    double boardWidth = Math.min(secondColumn ? between : fullWidth, boardHeight * aspect);
    double x = Math.max(COLUMN_ROOM, (width - boardWidth) / 2);
    double bottom = height > 560 ? HEADING_HEIGHT : 0;
    Rectangle2D counters =
        rectangle(x - COLUMN_ROOM, HEADING_HEIGHT, COLUMN_WIDTH, height - HEADING_HEIGHT - bottom);
    Optional<Rectangle2D> place =
        secondColumn
            ? Optional.of(
                rectangle(
                    x + boardWidth + Spacing.MEDIUM,
                    Spacing.SMALL,
                    COLUMN_WIDTH,
                    height - Spacing.MEDIUM))
            : strip
                ? Optional.of(
                    rectangle(COLUMN_ROOM, boardHeight, width - COLUMN_ROOM, STRIP_HEIGHT))
                : Optional.empty();
    return new PlayGeometry(true, rectangle(x, 0, boardWidth, boardHeight), counters, place);
  }

  private static PlayGeometry over(double width, double height, double aspect, Extra extra) {
    double room = height - ROW_HEIGHT;
    double spare = room - width / aspect;
    boolean strip = extra == Extra.LESSON || (extra == Extra.TALLIES && spare >= STRIP_HEIGHT / 2);
    double stripHeight =
        !strip ? 0 : extra == Extra.LESSON ? STRIP_HEIGHT : Math.min(spare, 2 * STRIP_HEIGHT);
    return new PlayGeometry(
        false,
        rectangle(0, ROW_HEIGHT, width, room - stripHeight),
        rectangle(
            HEADING_HEIGHT - Spacing.SMALL,
            0,
            width - HEADING_HEIGHT + Spacing.SMALL,
            ROW_HEIGHT - Spacing.TINY),
        strip
            ? Optional.of(rectangle(0, height - stripHeight, width, stripHeight))
            : Optional.empty());
  }

  private static Rectangle2D rectangle(double x, double y, double width, double height) {
    return new Rectangle2D(
        Math.floor(x),
        Math.floor(y),
        Math.max(0, Math.floor(width)),
        Math.max(0, Math.floor(height)));
  }
}
