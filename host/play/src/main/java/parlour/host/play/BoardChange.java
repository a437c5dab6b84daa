package parlour.host.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Move;
import parlour.host.runtime.Beat;

/**
 * How the board came to be as it is. By now it is saved.
 *
 * @param cause what happened
 * @param move the move or tick, if that is what happened
 * @param beats the pictures to show in order, the last of which is the view's
 * @param view the position now
 */
public record BoardChange(Cause cause, Optional<Move> move, List<Beat> beats, PositionView view) {
  /** What changes a board, each with the host's cue for the last beat. */
  public enum Cause {
    /** A game was opened, new or resumed. */
    DEAL("deal"),
    /** The player moved, or redid a move. */
    MOVE("move"),
    /** The clock or the computer moved. It must not hurry an animation or clear a selection. */
    TICK("move"),
    /** Undo, or another jump through the game's history. */
    JUMP("undo"),
    /** A new revision of the game took over, with its own texts, art and scripts. */
    UPDATE("undo");

    private final String cue;

    Cause(String cue) {
      this.cue = cue;
    }
  }

  /** A change with nothing to show on the way. */
  public static BoardChange of(Cause cause, PositionView view) {
    return new BoardChange(
        cause, Optional.empty(), List.of(new Beat(cause.cue, view.scene())), view);
  }

  static BoardChange by(Move move, List<Beat> between, PositionView view) {
    Cause cause = move.equals(Move.TICK) ? Cause.TICK : Cause.MOVE;
    List<Beat> beats = new ArrayList<>(between);
    beats.add(new Beat(cause.cue, view.scene()));
    return new BoardChange(cause, Optional.of(move), List.copyOf(beats), view);
  }
}
