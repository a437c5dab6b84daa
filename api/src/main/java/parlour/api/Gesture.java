package parlour.api;

/** A way to make a {@link Move}. The host offers each by mouse, touch and keyboard. */
public enum Gesture {
  /** A click, or Enter at the cursor, makes a {@link Move.Tap}. */
  TAP,
  /** A secondary click, a long press, or F at the cursor makes a {@link Move.Mark}. */
  MARK,
  /** A swipe, an arrow key or WASD makes a {@link Move.Slide}. */
  SLIDE,
  /** Carrying one spot to another, or choosing them in turn, makes a {@link Move.Drag}. */
  DRAG,
  /** Choosing two spots that are side by side on a grid makes a {@link Move.Swap}. */
  SWAP_NEIGHBOURS,
  /** Choosing any two spots makes a {@link Move.Swap}. */
  SWAP_ANY,
  /**
   * Drawing over spots, or walking the cursor with Shift held, makes a {@link Move.Stroke}. Going
   * back a step takes that step back. A click makes a stroke of one spot, unless the mode has
   * {@link #TAP}. If it has {@link #MARK}, the secondary button draws a marking stroke.
   */
  STROKE,
  /** A key of the mode's {@link Keypad} makes a {@link Move.Type}. */
  TYPE
}
