package parlour.host.runtime;

import java.util.List;
import parlour.api.Move;
import parlour.api.Text;
import parlour.host.base.text.MessageBundle;

/** A move that the rules do not allow. */
public final class IllegalMoveException extends RefusedByGameException {
  private static final long serialVersionUID = 1;

  private final transient Move move;
  private final transient List<Beat> beats;

  public IllegalMoveException(MessageBundle texts, Text reason, Move move, List<Beat> beats) {
    super(texts, reason);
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
