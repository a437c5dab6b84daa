package parlour.sokoban;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Text;
import parlour.api.Turn;

/** The words that the tests play in. */
final class Game {
  static final Rules RULES = new Rules();
  static final Duration AMPLE = Duration.ofHours(1);

  /** Raise it for a long run with {@code -Dfuzz=TIMES}. */
  static final int FUZZ_RUNS = 600 * Integer.getInteger("fuzz", 1);

  private static final String KEYS = "###@$$..*+  --||\n\n\n;:0139()lurdLx<>/\"&\té箱\uD83D\u0000";

  private Game() {}

  static Outcome<Warehouse> read(String position) {
    return new Xsb().read(position, Modes.levels().defaults());
  }

  static Warehouse position(String text) {
    return read(text).state();
  }

  static String written(Warehouse warehouse) {
    return new Xsb().write(warehouse);
  }

  static Outcome<Warehouse> attempt(Warehouse warehouse, String move) {
    return RULES.play(warehouse, Move.parse(move), Turn.unwatched(Dice.of(0)));
  }

  static Warehouse play(Warehouse warehouse, List<Move> moves) {
    Warehouse now = warehouse;
    for (Move move : moves) {
      now = RULES.play(now, move, Turn.unwatched(Dice.of(0))).state();
    }
    return now;
  }

  /** Plays steps that are written in LURD. */
  static Warehouse walk(Warehouse warehouse, String steps) {
    return play(warehouse, new Lurd().read(warehouse, steps).state());
  }

  /** The key and the arguments of a refusal. */
  static String reason(Outcome<?> outcome) {
    Text reason = ((Outcome.Refused<?>) outcome).reason();
    return reason.key() + " " + reason.arguments();
  }

  /** The fewest pushes that win, or -1, found by trying every step under the rules themselves. */
  static int fewestPushes(Warehouse start) {
    Deque<Warehouse> open = new ArrayDeque<>(List.of(start));
    Set<BitSet> seen = new HashSet<>();
    while (!open.isEmpty() && !open.element().isSolved()) {
      Warehouse now = open.remove();
      BitSet position = new BitSet();
      Arrays.stream(now.boxes()).forEach(position::set);
      position.set(now.room().size() + now.keeper());
      if (seen.add(position)) {
        for (Direction step : Room.DIRECTIONS) {
          if (now.canStep(step) && now.wouldPush(step)) {
            open.addLast(now.afterStep(step));
          } else if (now.canStep(step)) {
            open.addFirst(now.afterStep(step));
          }
        }
      }
    }
    return open.isEmpty() ? -1 : open.element().pushes() - start.pushes();
  }

  /** The text with a few slips of the finger. */
  static String mangled(String text, Dice dice) {
    StringBuilder typed = new StringBuilder(text);
    for (int slips = 1 + dice.below(3); slips > 0 && !typed.isEmpty(); slips--) {
      int at = dice.below(typed.length());
      char key = KEYS.charAt(dice.below(KEYS.length()));
      switch (dice.below(3)) {
        case 0 -> typed.insert(at, key);
        case 1 -> typed.setCharAt(at, key);
        default -> typed.delete(at, Math.min(typed.length(), at + dice.below(9)));
      }
    }
    return typed.toString();
  }
}
