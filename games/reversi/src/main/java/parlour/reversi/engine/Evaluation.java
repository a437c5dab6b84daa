package parlour.reversi.engine;

/** Judges a position for the side to move. The number of discs matters only at the end. */
final class Evaluation {
  /** What a disc of a finished game's lead is worth: more than any judgement of an open one. */
  static final int DISC = 10_000;

  private static final int CORNER = 500;
  private static final int ANCHORED_EDGE = 90;
  private static final int DIAGONAL_TO_EMPTY_CORNER = -220;
  private static final int BESIDE_EMPTY_CORNER = -70;
  private static final int MOVE = 35;
  private static final int FRONTIER = -18;
  private static final long EDGES = 0xff818181818181ffL;
  private static final long TOP_AND_BOTTOM = 0xff000000000000ffL;
  private static final long LEFT_AND_RIGHT = 0x8181818181818181L;

  private Evaluation() {}

  static int ofFinished(long ours, long theirs) {
    return DISC * (Long.bitCount(ours) - Long.bitCount(theirs));
  }

  static int of(long ours, long theirs) {
    return worth(ours, theirs) - worth(theirs, ours);
  }

  private static int worth(long ours, long theirs) {
    long empty = ~(ours | theirs);
    long byEmptyCorner = ours & Squares.grown(empty & Squares.CORNERS);
    return CORNER * Long.bitCount(ours & Squares.CORNERS)
        + ANCHORED_EDGE * Long.bitCount(anchoredEdge(ours))
        + DIAGONAL_TO_EMPTY_CORNER * Long.bitCount(byEmptyCorner & ~EDGES)
        + BESIDE_EMPTY_CORNER * Long.bitCount(byEmptyCorner & EDGES)
        + MOVE * Long.bitCount(Squares.playable(ours, theirs))
        + FRONTIER * Long.bitCount(ours & Squares.grown(empty));
  }

  /** The discs in an unbroken run along an edge from a corner, which can never be turned. */
  private static long anchoredEdge(long ours) {
    return runs(ours & TOP_AND_BOTTOM, 1) | runs(ours & LEFT_AND_RIGHT, Squares.SIZE);
  }

  private static long runs(long edges, int stride) {
    long run = edges & Squares.CORNERS;
    for (long before = 0; run != before; run |= ((run << stride) | (run >>> stride)) & edges) {
      before = run;
    }
    return run;
  }
}
