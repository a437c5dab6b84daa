package parlour.host.cli.check;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Spot;

/** Makes up the moves and positions that a careless player or bot might send. */
final class BadInputGenerator {
  private static final List<Spot> ODD_SPOTS =
      List.of(
          Spot.of(0, 0),
          Spot.of(-1, 0),
          Spot.of(0, -1),
          Spot.of(Integer.MAX_VALUE, Integer.MIN_VALUE),
          Spot.of(0, 0, 0),
          Spot.in("nowhere"),
          Spot.in("nowhere", 0));

  private static final List<String> ODD_WORDS =
      List.of(
          " ",
          "/",
          "//",
          ",",
          "|",
          "@",
          ":",
          "-",
          "-1",
          "0",
          "9",
          "2147483647",
          "x",
          "Z",
          "\n",
          "牌",
          "😀",
          "99999999999999999999");

  private final Dice dice;

  BadInputGenerator(Dice dice) {
    this.dice = dice;
  }

  /** Moves of every type, on and around the scene's spots. Some may happen to be legal. */
  List<Move> moves(Mode mode, Scene scene) {
    List<Spot> shown = scene.sprites().stream().flatMap(sprite -> sprite.spot().stream()).toList();
    List<Move> moves = new ArrayList<>(List.of(Move.TICK, new Move.Use("no-such-action")));
    mode.actions().forEach(action -> moves.add(action.move()));
    for (Direction direction : Direction.values()) {
      moves.add(new Move.Slide(direction));
    }
    for (int round = 0; round < 2; round++) {
      Spot one = spot(shown);
      Spot other = dice.below(2) == 0 ? near(one) : spot(shown);
      moves.addAll(
          List.of(
              new Move.Tap(one),
              new Move.Tap(other),
              new Move.Mark(one),
              new Move.Swap(one, other),
              new Move.Drag(one, other)));
    }
    return moves;
  }

  /** A position with a piece cut out, doubled or overwritten, or its end lost. */
  String mangle(String position) {
    int[] letters = position.codePoints().toArray();
    int from = dice.below(letters.length + 1);
    int to = Math.min(letters.length, from + dice.below(dice.below(4) == 0 ? 20 : 3));
    String head = new String(letters, 0, from);
    String piece = new String(letters, from, to - from);
    String tail = new String(letters, to, letters.length - to);
    return switch (dice.below(6)) {
      case 0 -> head;
      case 1 -> head + tail;
      case 2 -> head + piece + piece + tail;
      default -> head + dice.pick(ODD_WORDS) + tail;
    };
  }

  private Spot spot(List<Spot> shown) {
    if (shown.isEmpty() || dice.below(4) == 0) {
      return dice.pick(ODD_SPOTS);
    }
    return dice.below(3) == 0 ? near(dice.pick(shown)) : dice.pick(shown);
  }

  private Spot near(Spot spot) {
    if (spot.area().isEmpty()) {
      return spot.next(dice.pick(List.of(Direction.values())));
    }
    return dice.pick(
        List.of(Spot.in(spot.area()), Spot.in(spot.area(), -1), Spot.in(spot.area(), 999)));
  }
}
