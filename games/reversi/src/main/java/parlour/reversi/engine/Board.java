package parlour.reversi.engine;

/**
 * The discs, as sets of {@link Squares}, and whose turn it is.
 *
 * @param toMove always a side that can move, unless the game is over
 */
public record Board(long black, long white, Side toMove) {
  /** The usual four discs, with Black to move. */
  public static final Board START = new Board(0x0000000810000000L, 0x0000001008000000L, Side.BLACK);

  /** These discs with a side to move, which passes if only the other can. */
  public static Board of(long black, long white, Side toMove) {
    Board board = new Board(black, white, toMove);
    Board passed = new Board(black, white, toMove.opponent());
    return board.playable() == 0 && passed.playable() != 0 ? passed : board;
  }

  /** The squares of a side's discs. */
  public long discs(Side side) {
    return side == Side.BLACK ? black : white;
  }

  /** How many discs a side has. */
  public int count(Side side) {
    return Long.bitCount(discs(side));
  }

  /** By how many discs a side is ahead; negative if it is behind. */
  public int lead(Side side) {
    return count(side) - count(side.opponent());
  }

  /** The squares that the side to move may play. */
  public long playable() {
    return Squares.playable(discs(toMove), discs(toMove.opponent()));
  }

  /** The discs that playing this square turns over. */
  public long trappedBy(long square) {
    return Squares.trapped(discs(toMove), discs(toMove.opponent()), square);
  }

  /** The board after the side to move has played one of its playable squares. */
  public Board play(long square) {
    long trapped = trappedBy(square);
    return toMove == Side.BLACK
        ? of(black | square | trapped, white & ~trapped, Side.WHITE)
        : of(black & ~trapped, white | square | trapped, Side.BLACK);
  }

  /** Whether neither side can move. */
  public boolean isOver() {
    return playable() == 0;
  }
}
