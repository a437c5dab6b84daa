package parlour.host.play.save;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import parlour.host.base.profile.PendingWrites;

/** The journals whose files are behind, open or closed. Each stands in for its file until then. */
final class UnsavedJournals {
  private final Map<Path, Journal> byFile = new ConcurrentSkipListMap<>();
  private final PendingWrites pendingWrites;

  UnsavedJournals(PendingWrites pendingWrites) {
    this.pendingWrites = pendingWrites;
  }

  /** Holds a journal until it {@linkplain #remove removes} itself, and attempts its write. */
  void write(Path file, Journal journal, PendingWrites.Write write) {
    byFile.put(file, journal);
    pendingWrites.attempt(write, Journal::failureNotice);
  }

  void remove(Path file, Journal journal) {
    byFile.remove(file, journal);
  }

  Optional<Journal> find(Path file) {
    return Optional.ofNullable(byFile.get(file));
  }

  /** The names of those in a folder. */
  Stream<String> namesIn(Path folder) {
    return byFile.keySet().stream()
        .filter(file -> folder.equals(file.getParent()))
        .map(file -> String.valueOf(file.getFileName()));
  }

  List<UnsavedGame> all() {
    return List.copyOf(byFile.values());
  }
}
