package parlour.host.cli.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import parlour.api.Action;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Keypad;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.host.base.kind.MoveKind;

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

  /** Moves of every kind that the mode can be sent, on and around the scene. Some may be legal. */
  List<Move> moves(Mode mode, Scene scene) {
    List<Spot> shown = spotsOf(scene);
    Set<Move> moves = new LinkedHashSet<>();
    for (int round = 0; round < 2; round++) {
      Spot one = spot(shown);
      Spot other = dice.below(2) == 0 ? near(one) : spot(shown);
      for (MoveKind kind : MoveKind.values()) {
        moves.addAll(moves(kind, mode, one, other));
      }
    }
    return new ArrayList<>(moves);
  }

  /** Moves that the window might ask a previewer about: on spots that are shown, legal or not. */
  List<Move> previews(Mode mode, Scene scene) {
    List<Spot> shown = spotsOf(scene);
    List<Move> moves = new ArrayList<>();
    if (!shown.isEmpty()) {
      Spot one = dice.pick(shown);
      moves.add(new Move.Tap(one));
      moves.addAll(moves(MoveKind.USE_AT, mode, one, one));
      moves.addAll(moves(MoveKind.STROKE, mode, one, dice.pick(shown)));
    }
    return moves;
  }

  <T> T pick(List<T> items) {
    return dice.pick(items);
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

  /** The kinds that contract 1.1 added go only to a mode that declares them. */
  private List<Move> moves(MoveKind kind, Mode mode, Spot one, Spot other) {
    return switch (kind) {
      case TAP -> List.of(new Move.Tap(one), new Move.Tap(other));
      case MARK -> List.of(new Move.Mark(one));
      case SWAP -> List.of(new Move.Swap(one, other));
      case DRAG -> List.of(new Move.Drag(one, other));
      case SLIDE -> Stream.of(Direction.values()).<Move>map(Move.Slide::new).toList();
      case USE ->
          Stream.concat(
                  Stream.of(new Move.Use("no-such-action")),
                  mode.actions().stream().map(Action::move))
              .toList();
      case USE_AT ->
          mode.actions().stream().filter(Action::aimed).map(action -> action.moveAt(one)).toList();
      case STROKE ->
          mode.gestures().contains(Gesture.STROKE) ? strokes(mode, one, other) : List.of();
      case TYPE -> mode.gestures().contains(Gesture.TYPE) ? typing(mode, one) : List.of();
      case TICK -> List.of(Move.TICK);
    };
  }

  private List<Move> strokes(Mode mode, Spot one, Spot other) {
    boolean marking = mode.gestures().contains(Gesture.MARK) && dice.below(2) == 0;
    return List.of(
        new Move.Stroke(List.of(one), marking),
        new Move.Stroke(List.of(one, other), marking),
        new Move.Stroke(List.of(one, other, one), marking));
  }

  private List<Move> typing(Mode mode, Spot spot) {
    String key = dice.pick(mode.keypad().map(Keypad::keys).orElse(List.of("a")));
    String odd = dice.pick(ODD_WORDS.stream().filter(word -> !word.isBlank()).toList());
    return Stream.of(key, key + key, odd, Move.Type.BACKSPACE, Move.Type.ENTER)
        .<Move>flatMap(text -> Stream.of(new Move.Type(spot, text), new Move.Type(text)))
        .toList();
  }

  private static List<Spot> spotsOf(Scene scene) {
    return scene.sprites().stream().flatMap(sprite -> sprite.spot().stream()).toList();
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
