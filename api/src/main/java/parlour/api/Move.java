package parlour.api;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Something that a player or the clock does. All games share this small vocabulary, which is how
 * the host can save, replay, highlight and key any game's moves.
 *
 * <pre>{@code
 * if (move instanceof Move.Tap tap && tap.spot().isOnGrid(5, 5)) { ... }
 * }</pre>
 *
 * <p>A {@link UseAt}, {@link Stroke} or {@link Type} is sent only to a mode that declares its
 * action or gesture. Any mode can be sent any of the others.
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

  /** Aiming an {@link Action} at a spot: {@code use:ACTION:SPOT}. */
  record UseAt(String action, Spot spot) implements Move {
    public UseAt {
      Ids.require("an action", action);
    }

    @Override
    public String toString() {
      return "use:" + action + ":" + spot;
    }
  }

  /**
   * Drawing along a path: {@code stroke:SPOT:SPOT…}, or {@code mark-stroke:SPOT:SPOT…}.
   *
   * @param path 1 to 4,096 spots in the order drawn. The window leaves no gaps in it, but the pipe
   *     may, and either may come to a spot twice.
   * @param marking whether it was drawn the second way, as for crossing out
   */
  record Stroke(List<Spot> path, boolean marking) implements Move {
    /** The most spots in a path. */
    public static final int MAX_SPOTS = 4096;

    public Stroke {
      if (path.isEmpty() || path.size() > MAX_SPOTS) {
        throw new IllegalArgumentException("A stroke has 1 to 4,096 spots, not " + path.size());
      }
      path = List.copyOf(path);
    }

    /** An ordinary stroke. */
    public Stroke(List<Spot> path) {
      this(path, false);
    }

    @Override
    public String toString() {
      return path.stream()
          .map(Spot::toString)
          .collect(Collectors.joining(":", marking ? "mark-stroke:" : "stroke:", ""));
    }
  }

  /**
   * Typing: {@code type:SPOT:TEXT}, or {@code type::TEXT} in a game with no cursor.
   *
   * @param spot where the cursor was, if the {@link Keypad} has one
   * @param text {@link #BACKSPACE}, {@link #ENTER}, or 1 to 64 characters with no space, which are
   *     kept in lower case. The window sends one key at a time; the pipe may send a whole word.
   */
  record Type(Optional<Spot> spot, String text) implements Move {
    /** The text of the key that erases. */
    public static final String BACKSPACE = "backspace";

    /** The text of the key that submits. */
    public static final String ENTER = "enter";

    public Type {
      text = MoveNotation.typed(text);
    }

    /** Typing at a spot. */
    public Type(Spot spot, String text) {
      this(Optional.of(spot), text);
    }

    /** Typing in a game with no cursor. */
    public Type(String text) {
      this(Optional.empty(), text);
    }

    @Override
    public String toString() {
      return "type:" + spot.map(Spot::toString).orElse("") + ":" + text;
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
