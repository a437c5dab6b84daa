package parlour.host.play;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Standing;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.Records;
import parlour.host.play.save.Journal;
import parlour.host.play.save.JournalEntry;
import parlour.host.play.save.Save;

/**
 * Writes a playthrough down: in its save, and if it is the player's, on disk and in the records.
 */
final class PlaythroughRecorder {
  static final int STEPS_PER_SNAPSHOT = 200;

  /** Undo replays from the last snapshot, so slow moves bring the next one forward. */
  private static final long NANOS_PER_SNAPSHOT = TimeUnit.MILLISECONDS.toNanos(100);

  /** A longer wait for a move is a break, and is not counted, unless the time is the result. */
  private static final long MAX_MILLIS_PER_MOVE = TimeUnit.MINUTES.toMillis(2);

  private static final long RECORD_INTERVAL = TimeUnit.MINUTES.toNanos(1);

  private final Save save;
  private final Optional<Journal> journal;
  private final Optional<Records> records;
  private final PlayTimer timer = new PlayTimer(System::nanoTime);
  private long lastRecord = System.nanoTime();
  private long workSinceSnapshot;
  private boolean paused;
  private @Nullable GameResult result;
  private @Nullable GameResult storedResult;

  /** Writes in memory alone. */
  PlaythroughRecorder(Save save) {
    this.save = save;
    this.journal = Optional.empty();
    this.records = Optional.empty();
  }

  /** Writes a save through its journal. {@code stored} is its record so far. */
  PlaythroughRecorder(Save save, Journal journal, Records records, Optional<GameResult> stored) {
    this.save = save;
    this.journal = Optional.of(journal);
    this.records = Optional.of(records);
    this.result = stored.orElse(null);
    this.storedResult = result;
  }

  Save save() {
    return save;
  }

  boolean hasJournal() {
    return journal.isPresent();
  }

  boolean isSaved() {
    return journal.filter(Journal::isUpToDate).isPresent();
  }

  void write(JournalEntry entry) {
    journal.ifPresentOrElse(file -> file.append(entry), () -> save.add(entry));
  }

  /** Writes a move that took the engine {@code workNanos}, and says if a snapshot is due. */
  boolean played(Mode mode, Move move, long workNanos) {
    long millis = timer.takeMillis();
    write(
        new JournalEntry.Played(
            move, mode.isTimeResult() ? millis : Math.min(millis, MAX_MILLIS_PER_MOVE)));
    workSinceSnapshot += workNanos;
    return save.step() - save.snapshotFor(save.step()).step() >= STEPS_PER_SNAPSHOT
        || workSinceSnapshot >= NANOS_PER_SNAPSHOT;
  }

  /** Writes that play has gone to another step of its history. */
  void jumped(Mode mode, int step) {
    write(new JournalEntry.Jumped(step, mode.isTimeResult() ? timer.takeMillis() : 0));
  }

  /** Writes the time since the last move, where it counts towards the result. */
  void writeTime(Mode mode) {
    long millis = mode.isTimeResult() ? timer.takeMillis() : 0;
    if (millis > 0) {
      write(new JournalEntry.Jumped(save.step(), millis));
    }
  }

  void setPaused(boolean paused, PositionView view) {
    this.paused = paused;
    timer.setRunning(!paused && view.isPlaying());
  }

  /** A state that cannot be written gets no snapshot, and its moves only take longer to replay. */
  void snapshot(Position position) {
    if (position.state().json().isPresent()
        && save.snapshotFor(position.step()).step() < position.step()) {
      write(position.snapshot());
    }
    workSinceSnapshot = 0;
  }

  /** Keeps the state of a saved game at hand, for an update that follows a crash. */
  void writeLatestState(Position position) {
    if (position.state().json().isPresent()) {
      journal.ifPresent(file -> file.writeLatestState(position.snapshot()));
    }
  }

  void assisted() {
    if (!save.isAssisted()) {
      write(new JournalEntry.Assisted(true));
    }
  }

  /** Writes that moves are now made for the player. What was earned so far is stored first. */
  void stopEarning() {
    if (save.earns()) {
      storeResult();
      write(new JournalEntry.Assisted(false));
    }
  }

  /** Brings the record up to date: at once at an ending, and otherwise now and then. */
  void record(PositionView view) {
    timer.setRunning(!paused && view.isPlaying());
    if (records.isEmpty() || (result == null && view.step() == 0)) {
      return;
    }
    Standing standing = view.standing();
    GameResult now =
        new GameResult(
            view.id(),
            view.deal(),
            save.header().started(),
            standing.status(),
            view.moves().isEmpty(),
            view.result(),
            view.earns() ? standing.stars() : 0,
            view.turn(),
            view.time(),
            view.assisted(),
            view.earns());
    GameResult earlier = result;
    result = earlier == null ? now : now.after(earlier, view.mode());
    if (storedResult == null
        || storedResult.status() != result.status()
        || storedResult.isOver() != result.isOver()
        || System.nanoTime() - lastRecord > RECORD_INTERVAL) {
      storeResult();
    }
  }

  void close() {
    storeResult();
    journal.ifPresent(Journal::close);
  }

  private void storeResult() {
    if (result != null && !result.equals(storedResult)) {
      records.orElseThrow().store(result);
      storedResult = result;
      lastRecord = System.nanoTime();
    }
  }
}
