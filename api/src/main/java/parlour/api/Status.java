package parlour.api;

/** Whether a game goes on, and if not, how it ended. */
public enum Status {
  PLAYING,
  WON,
  LOST,
  DRAWN
}
