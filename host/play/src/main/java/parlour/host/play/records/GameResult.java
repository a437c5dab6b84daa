package parlour.host.play.records;

import java.time.Duration;
import java.time.Instant;
import parlour.api.Mode;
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
 * @param earns whether the status, value and stars are the player's own, and count towards bests,
 *     levels and dailies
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
    boolean assisted,
    boolean earns) {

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
   * from, by undo or "keep going", stands until it is bettered. What the player had earned when
   * autoplay took over stands for good.
   */
  public GameResult after(GameResult earlier, Mode mode) {
    if (earlier.earns && !earns) {
      Duration counted = earlier.keepsItsTime(mode) ? earlier.time : time;
      return new GameResult(
          id,
          deal,
          started,
          earlier.status,
          isOver,
          earlier.value,
          earlier.stars,
          turns,
          counted,
          true,
          true);
    }
    GameResult counted = earlier.isFinished() && !betters(earlier, mode) ? earlier : this;
    return new GameResult(
        id,
        deal,
        started,
        earlier.isWon() ? Status.WON : counted.status,
        isOver,
        counted.value,
        Math.max(stars, earlier.stars),
        turns,
        earlier.keepsItsTime(mode) ? earlier.time : time,
        assisted || earlier.assisted,
        earns);
  }

  /**
   * This result as a mode ranks it. One that has come to go by time does so for old results too.
   */
  GameResult valuedFor(Mode mode) {
    return mode.isTimeResult()
        ? new GameResult(
            id, deal, started, status, isOver, time.toMillis(), stars, turns, time, assisted, earns)
        : this;
  }

  private boolean keepsItsTime(Mode mode) {
    return mode.isTimeResult() && isWon();
  }

  private boolean betters(GameResult ending, Mode mode) {
    if (isWon() && !ending.isWon()) {
      return true;
    }
    return mode.isLowerBetter() ? isWon() && value < ending.value : value > ending.value;
  }
}
