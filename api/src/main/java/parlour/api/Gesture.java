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
  SWAP_ANY
}
