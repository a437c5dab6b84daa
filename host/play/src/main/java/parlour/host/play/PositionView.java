package parlour.host.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.host.play.deal.Deal;
import parlour.host.play.save.Save;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.Game;

/**
 * A position, as plain data that any thread may hold.
 *
 * @param id the playthrough's id
 * @param game the revision that is running, for its texts, art and scripts
 * @param mode the mode
 * @param deal what it started from
 * @param board what the game says of the position
 * @param turn how many moves the player has made
 * @param step how many moves and ticks have been played
 * @param canUndo whether a move can be taken back
 * @param canRedo whether one that was taken back can be played again
 * @param assisted whether the player has had help
 * @param earns whether it earns stars, bests and levels: not after autoplay, nor from a typed
 *     position
 * @param time the playing time up to this change
 */
public record PositionView(
    String id,
    Game game,
    Mode mode,
    Deal deal,
    BoardSummary board,
    int turn,
    int step,
    boolean canUndo,
    boolean canRedo,
    boolean assisted,
    boolean earns,
    Duration time) {

  static PositionView of(Save save, Position position, BoardSummary board) {
    return of(save, position.game(), position.mode(), board, position.step(), position.turn());
  }

  /** The position where a save stands, with a board that is known already. */
  static PositionView of(Save save, Game game, Mode mode, BoardSummary board) {
    return of(save, game, mode, board, save.step(), save.turnsIn(save.step()));
  }

  private static PositionView of(
      Save save, Game game, Mode mode, BoardSummary board, int step, int turn) {
    return new PositionView(
        save.header().id(),
        game,
        mode,
        save.deal(),
        board,
        turn,
        step,
        mode.offersUndo() && save.stepBeforeLastMove(step).isPresent(),
        mode.offersUndo() && save.stepAfterNextMove().isPresent(),
        save.isAssisted(),
        save.earns(),
        Duration.ofMillis(save.millis()));
  }

  /** The score, counters and status. */
  public Standing standing() {
    return board.standing();
  }

  /** The value that records compare: the game's own, or the playing time in milliseconds. */
  public long result() {
    return mode.isTimeResult() ? time.toMillis() : standing().result();
  }

  /** The time between ticks in this position, if the mode has a clock. */
  public Optional<Duration> tickInterval() {
    return mode.tick().map(usual -> standing().tick().orElse(usual));
  }

  /** Whether a quick clock waits for the player, who would otherwise lose while reading the tip. */
  public boolean awaitsFirstMove() {
    return isPlaying()
        && TickClock.isQuick(this)
        && step() == 0
        && !moves().equals(List.of(Move.TICK));
  }

  /** The legal moves. */
  public List<Move> moves() {
    return board.moves();
  }

  /** The picture. */
  public Scene scene() {
    return board.scene();
  }

  /** Whether the game goes on. */
  public boolean isPlaying() {
    return standing().status() == Status.PLAYING;
  }

  /** Whether the computer is to move: a tick is the only move, and there is no clock. */
  public boolean awaitsOpponent() {
    return mode.tick().isEmpty() && moves().equals(List.of(Move.TICK));
  }
}
