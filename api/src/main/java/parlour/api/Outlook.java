package parlour.api;

/** What a {@link Solver} has proved about a position. */
public enum Outlook {
  /** A way to win is known. */
  WINNABLE,
  /** Every way on has been tried, and none wins; a forced draw counts. */
  LOST,
  /** Neither is proved. */
  UNKNOWN
}
