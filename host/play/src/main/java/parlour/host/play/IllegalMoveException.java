package parlour.host.play;

import java.util.List;
import parlour.api.Move;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Beat;

/** A move that the rules do not allow. */
public final class IllegalMoveException extends UserFacingException {
  private static final long serialVersionUID = 1;

  private final transient Move move;
  private final transient List<Beat> beats;

  IllegalMoveException(Move move, Message reason, List<Beat> beats) {
    super(reason);
    this.move = move;
    this.beats = List.copyOf(beats);
  }

  /** The move. */
  public Move move() {
    return move;
  }

  /** The game's pictures of the attempt, if it has any; the board is unchanged after them. */
  public List<Beat> beats() {
    return beats;
  }
}
