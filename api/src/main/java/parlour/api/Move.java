package parlour.api;

import java.util.Locale;

/**
 * Something that a player or the clock does. All games share this small vocabulary, which is how
 * the host can save, replay, highlight and key any game's moves.
 *
 * <pre>{@code
 * if (move instanceof Move.Tap tap && tap.spot().isOnGrid(5, 5)) { ... }
 * }</pre>
 *
 * <p>{@code toString} writes the notation of saves and the pipe, and {@link #parse} reads it.
 */
public sealed interface Move {
  /** The tick. */
  Move TICK = new Tick();

  /**
   * Reads a move such as {@code swap:0,0:0,1}, in any letter case and with any spaces.
   *
   * @throws IllegalArgumentException with the cause, if that is no move
   */
  static Move parse(String text) {
    return MoveNotation.read(text);
  }

  /** Choosing a spot: {@code tap:SPOT}. */
  record Tap(Spot spot) implements Move {
    @Override
    public String toString() {
      return "tap:" + spot;
    }
  }

  /** A second way to choose a spot, as for a flag: {@code mark:SPOT}. */
  record Mark(Spot spot) implements Move {
    @Override
    public String toString() {
      return "mark:" + spot;
    }
  }

  /** Exchanging two spots, which are kept in their natural order: {@code swap:SPOT:SPOT}. */
  record Swap(Spot first, Spot second) implements Move {
    public Swap {
      if (first.compareTo(second) > 0) {
        Spot later = first;
        first = second;
        second = later;
      }
    }

    @Override
    public String toString() {
      return "swap:" + first + ":" + second;
    }
  }

  /** Carrying what is on one spot to another: {@code drag:FROM:TO}. */
  record Drag(Spot from, Spot to) implements Move {
    @Override
    public String toString() {
      return "drag:" + from + ":" + to;
    }
  }

  /** A push across the whole board: {@code slide:left}. */
  record Slide(Direction direction) implements Move {
    @Override
    public String toString() {
      return "slide:" + direction.name().toLowerCase(Locale.ROOT);
    }
  }

  /** Pressing the button of an {@link Action}: {@code use:ACTION}. */
  record Use(String action) implements Move {
    public Use {
      Ids.require("an action", action);
    }

    @Override
    public String toString() {
      return "use:" + action;
    }
  }

  /** Time passing, or the computer's turn: {@code tick}. Not counted among the player's moves. */
  record Tick() implements Move {
    @Override
    public String toString() {
      return "tick";
    }
  }
}
