package parlour.host.core.play;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import parlour.api.Move;
import parlour.api.Standing;
import parlour.host.core.records.Records;
import parlour.host.core.records.Result;
import parlour.host.core.save.Entry;
import parlour.host.core.save.Journal;
import parlour.host.core.save.Save;

/**
 * Writes a playthrough down: in its save, and if it is the player's, on disk and in the records.
 */
final class Scribe {
  static final int STEPS_A_SNAPSHOT = 200;

  /** Undo replays from the last snapshot, so slow moves bring the next one forward. */
  private static final long WORK_A_SNAPSHOT = TimeUnit.MILLISECONDS.toNanos(100);

  /** A longer wait for a move is a break, and is not counted as playing time. */
  private static final long LONGEST_THOUGHT = TimeUnit.MINUTES.toNanos(2);

  private static final long RECORD_INTERVAL = TimeUnit.MINUTES.toNanos(1);

  private final Save save;
  private final Optional<Journal> journal;
  private final Optional<Records> records;
  private long lastMove = System.nanoTime();
  private long lastRecord = lastMove;
  private long workSinceSnapshot;
  private @Nullable Result result;
  private @Nullable Result kept;

  /** Writes in memory alone. */
  Scribe(Save save) {
    this.save = save;
    this.journal = Optional.empty();
    this.records = Optional.empty();
  }

  Scribe(Save save, Journal journal, Records records) {
    this.save = save;
    this.journal = Optional.of(journal);
    this.records = Optional.of(records);
    String id = save.header().id();
    records.of(save.deal().game()).results().stream()
        .filter(earlier -> earlier.id().equals(id))
        .forEach(earlier -> result = kept = earlier);
  }

  Save save() {
    return save;
  }

  boolean isSaved() {
    return journal.filter(Journal::isUpToDate).isPresent();
  }

  void write(Entry entry) {
    save.add(entry);
    journal.ifPresent(file -> file.append(entry));
  }

  /** Writes a move that took the engine {@code workNanos}, and says if a snapshot is due. */
  boolean played(Move move, long workNanos) {
    long now = System.nanoTime();
    long thought = Math.min(now - lastMove, LONGEST_THOUGHT);
    lastMove = now;
    write(new Entry.Played(move, TimeUnit.NANOSECONDS.toMillis(thought)));
    workSinceSnapshot += workNanos;
    return save.step() - save.snapshotFor(save.step()).step() >= STEPS_A_SNAPSHOT
        || workSinceSnapshot >= WORK_A_SNAPSHOT;
  }

  void snapshot(Position<?> position) {
    if (save.snapshotFor(position.step()).step() < position.step()) {
      write(position.snapshot());
    }
    workSinceSnapshot = 0;
  }

  /** Keeps the state of a saved game at hand, for an update that follows a crash. */
  void mark(Position<?> position) {
    journal.ifPresent(file -> file.mark(position.snapshot()));
  }

  void assisted() {
    if (!save.isAssisted()) {
      write(new Entry.Assisted());
    }
  }

  /** Brings the record up to date: at once at an ending, and otherwise now and then. */
  void record(View view) {
    if (records.isEmpty() || (result == null && view.step() == 0)) {
      return;
    }
    Standing standing = view.standing();
    Result now =
        new Result(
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
    Result earlier = result;
    result = earlier == null ? now : now.after(earlier, view.mode().isLowerBetter());
    if (kept == null
        || kept.status() != result.status()
        || kept.isOver() != result.isOver()
        || System.nanoTime() - lastRecord > RECORD_INTERVAL) {
      keepRecord();
    }
  }

  void close() {
    keepRecord();
    journal.ifPresent(Journal::close);
  }

  private void keepRecord() {
    if (result != null && !result.equals(kept)) {
      records.orElseThrow().keep(result);
      kept = result;
      lastRecord = System.nanoTime();
    }
  }
}
