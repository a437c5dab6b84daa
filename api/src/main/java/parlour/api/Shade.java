package parlour.api;

/** What is special about a {@link Sprite}. The host itself shows what is selected or hinted. */
public enum Shade {
  /** Out of reach for now: darkened, and passed over by the keyboard's cursor. */
  COVERED,
  /** Given, and not the player's to change, like a clue. */
  FIXED,
  /** A mistake. */
  WRONG,
  /** Worth a look, like the last move or a lit lamp. */
  HIGHLIGHTED,
  /** Not there yet, like a piece where it would land: drawn translucent. */
  GHOST
}
