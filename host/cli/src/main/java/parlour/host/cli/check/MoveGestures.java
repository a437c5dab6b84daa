package parlour.host.cli.check;

import java.util.Optional;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.host.base.kind.MoveKind;

/** Which gesture makes a move. */
final class MoveGestures {
  private MoveGestures() {}

  /** The gesture by which a player would make it in this mode; none for a button or the clock. */
  static Optional<Gesture> of(Mode mode, Move move) {
    return switch (MoveKind.of(move)) {
      case TAP -> Optional.of(Gesture.TAP);
      case MARK -> Optional.of(Gesture.MARK);
      case SWAP -> Optional.of(swapGesture(mode, (Move.Swap) move));
      case DRAG -> Optional.of(Gesture.DRAG);
      case SLIDE -> Optional.of(Gesture.SLIDE);
      case STROKE -> Optional.of(Gesture.STROKE);
      case TYPE -> Optional.of(Gesture.TYPE);
      case USE, USE_AT, TICK -> Optional.empty();
    };
  }

  /** Whether the mode lists only examples of such moves. */
  static boolean mayBeUnlisted(Mode mode, Move move) {
    return of(mode, move).filter(mode::isPartlyListed).isPresent();
  }

  private static Gesture swapGesture(Mode mode, Move.Swap swap) {
    return swap.first().isBeside(swap.second()) && mode.gestures().contains(Gesture.SWAP_NEIGHBOURS)
        ? Gesture.SWAP_NEIGHBOURS
        : Gesture.SWAP_ANY;
  }
}
