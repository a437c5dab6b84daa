package parlour.host.play.deal;

import java.util.List;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Text;
import parlour.host.base.kind.MoveKind;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.IllegalMoveException;

/** The kinds of move that a game is sent only in a mode that declares them. */
public final class DeclaredMoves {
  private static final MessageBundle TEXTS = MessageBundle.beside(DeclaredMoves.class);

  private DeclaredMoves() {}

  /** Whether it is of such a kind. Every mode, however old, is prepared for the others. */
  public static boolean needsDeclaring(Move move) {
    return switch (MoveKind.of(move)) {
      case TAP, MARK, SWAP, DRAG, SLIDE, USE, TICK -> false;
      case USE_AT, STROKE, TYPE -> true;
    };
  }

  /** Whether a move may be sent to a mode. */
  public static boolean allows(Mode mode, Move move) {
    return switch (MoveKind.of(move)) {
      case TAP, MARK, SWAP, DRAG, SLIDE, USE, TICK -> true;
      case USE_AT ->
          mode.actions().stream()
              .anyMatch(
                  action -> action.aimed() && action.id().equals(((Move.UseAt) move).action()));
      case STROKE ->
          mode.gestures().contains(Gesture.STROKE)
              && (!((Move.Stroke) move).marking() || mode.gestures().contains(Gesture.MARK));
      case TYPE -> mode.gestures().contains(Gesture.TYPE);
    };
  }

  /**
   * Refuses a move that may not be sent to a mode.
   *
   * @throws IllegalMoveException as if the rules had refused it
   */
  public static void require(Mode mode, Move move) {
    if (!allows(mode, move)) {
      String written = move.toString();
      String kind =
          move instanceof Move.UseAt aimed
              ? "use:" + aimed.action() + ":SPOT"
              : written.substring(0, written.indexOf(':'));
      throw new IllegalMoveException(
          TEXTS, Text.of("move.undeclared", mode.id(), kind), move, List.of());
    }
  }

  /** Whether a move may be legal though the game does not list it. */
  public static boolean mayBeUnlisted(Mode mode, Move move) {
    return switch (MoveKind.of(move)) {
      case TAP -> mode.isPartlyListed(Gesture.TAP);
      case MARK -> mode.isPartlyListed(Gesture.MARK);
      case SWAP ->
          mode.isPartlyListed(Gesture.SWAP_ANY) || mode.isPartlyListed(Gesture.SWAP_NEIGHBOURS);
      case DRAG -> mode.isPartlyListed(Gesture.DRAG);
      case SLIDE -> mode.isPartlyListed(Gesture.SLIDE);
      case STROKE, TYPE -> allows(mode, move);
      case USE, USE_AT, TICK -> false;
    };
  }
}
