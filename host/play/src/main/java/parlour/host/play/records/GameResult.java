package parlour.host.play.records;

import java.time.Duration;
import java.time.Instant;
import parlour.api.Status;
import parlour.host.play.deal.Deal;

/**
 * The record of one playthrough, updated for as long as play goes on.
 *
 * @param id the playthrough's id, by which its replay is opened
 * @param deal what it started from
 * @param started when
 * @param status how it stands; once won, it stays won
 * @param isOver whether no move is left to play
 * @param value its value for the records
 * @param stars the most stars that it earned
 * @param turns the player's moves
 * @param time the time spent playing
 * @param assisted whether undo, a hint, autoplay or a typed position helped
 */
public record GameResult(
    String id,
    Deal deal,
    Instant started,
    Status status,
    boolean isOver,
    long value,
    int stars,
    int turns,
    Duration time,
    boolean assisted) {

  /** Whether it was won. */
  public boolean isWon() {
    return status == Status.WON;
  }

  /** Whether it has come to an end, though play may have gone on. */
  public boolean isFinished() {
    return status != Status.PLAYING;
  }

  /**
   * This result, in place of an earlier one of the same playthrough. An ending that play went on
   * from, by undo or "keep going", stands until it is bettered.
   */
  public GameResult after(GameResult earlier, boolean lowerIsBetter) {
    GameResult counted = earlier.isFinished() && !betters(earlier, lowerIsBetter) ? earlier : this;
    return new GameResult(
        id,
        deal,
        started,
        earlier.isWon() ? Status.WON : counted.status,
        isOver,
        counted.value,
        Math.max(stars, earlier.stars),
        turns,
        time,
        assisted || earlier.assisted);
  }

  private boolean betters(GameResult ending, boolean lowerIsBetter) {
    if (isWon() && !ending.isWon()) {
      return true;
    }
    return lowerIsBetter ? isWon() && value < ending.value : value > ending.value;
  }
}
