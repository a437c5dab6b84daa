package parlour.host.play.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.host.play.save.JournalEntry.Snapshot;

/**
 * The state at a journal's very end, overwritten after each move.
 *
 * <p>After a crash the journal ends in moves, not a snapshot, and an update with new rules would
 * replay those to another board. This file gives the board as it was. It counts only while the
 * journal has the length that it names, and losing it loses no move.
 */
final class LatestStateFile implements Closeable {
  private final Path journal;
  private @Nullable RandomAccessFile out;

  LatestStateFile(Path journal) {
    this.journal = journal;
  }

  Optional<Snapshot> read() {
    try (BufferedReader lines = ParsedJournal.open(file())) {
      return header().equals(lines.readLine())
          ? Optional.of((Snapshot) new JournalLines().entry(String.valueOf(lines.readLine())))
          : Optional.empty();
    } catch (IOException | RuntimeException missingOrTorn) {
      return Optional.empty();
    }
  }

  void write(Snapshot now) {
    try {
      if (out == null) {
        out = new RandomAccessFile(file().toFile(), "rw");
      }
      out.seek(0);
      out.write((header() + "\n" + JournalLines.write(now)).getBytes(UTF_8));
    } catch (IOException e) {
      // The journal reports a failing disk.
    }
  }

  /**
   * Stops writing. The file stays, since a game that has hung gives its journal no last snapshot.
   */
  @Override
  public void close() throws IOException {
    if (out != null) {
      out.close();
    }
  }

  private String header() {
    return "bookmark 1 " + journal.getFileName() + " " + journal.toFile().length();
  }

  private Path file() {
    return journal.resolveSibling("bookmark");
  }
}
