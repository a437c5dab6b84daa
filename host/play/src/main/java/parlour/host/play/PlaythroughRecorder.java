package parlour.host.play;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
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

  /** A longer wait for a move is a break, and is not counted as playing time. */
  private static final long MAX_NANOS_PER_MOVE = TimeUnit.MINUTES.toNanos(2);

  private static final long RECORD_INTERVAL = TimeUnit.MINUTES.toNanos(1);

  private final Save save;
  private final Optional<Journal> journal;
  private final Optional<Records> records;
  private long lastMove = System.nanoTime();
  private long lastRecord = lastMove;
  private long workSinceSnapshot;
  private @Nullable GameResult result;
  private @Nullable GameResult storedResult;

  /** Writes in memory alone. */
  PlaythroughRecorder(Save save) {
    this.save = save;
    this.journal = Optional.empty();
    this.records = Optional.empty();
  }

  PlaythroughRecorder(Save save, Journal journal, Records records) {
    this.save = save;
    this.journal = Optional.of(journal);
    this.records = Optional.of(records);
    String id = save.header().id();
    records.of(save.deal().game()).results().stream()
        .filter(earlier -> earlier.id().equals(id))
        .forEach(earlier -> result = storedResult = earlier);
  }

  Save save() {
    return save;
  }

  boolean isSaved() {
    return journal.filter(Journal::isUpToDate).isPresent();
  }

  void write(JournalEntry entry) {
    save.add(entry);
    journal.ifPresent(file -> file.append(entry));
  }

  /** Writes a move that took the engine {@code workNanos}, and says if a snapshot is due. */
  boolean played(Move move, long workNanos) {
    long now = System.nanoTime();
    long thought = Math.min(now - lastMove, MAX_NANOS_PER_MOVE);
    lastMove = now;
    write(new JournalEntry.Played(move, TimeUnit.NANOSECONDS.toMillis(thought)));
    workSinceSnapshot += workNanos;
    return save.step() - save.snapshotFor(save.step()).step() >= STEPS_PER_SNAPSHOT
        || workSinceSnapshot >= NANOS_PER_SNAPSHOT;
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
      write(new JournalEntry.Assisted());
    }
  }

  /** Brings the record up to date: at once at an ending, and otherwise now and then. */
  void record(PositionView view) {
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
            standing.result(),
            standing.stars(),
            view.turn(),
            Duration.ofMillis(save.millis()),
            view.assisted());
    GameResult earlier = result;
    result = earlier == null ? now : now.after(earlier, view.mode().isLowerBetter());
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
