package parlour.host.play.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import parlour.host.base.profile.JsonLines;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;

/**
 * A journal, read as far as it makes sense.
 *
 * @param save the game up to the first bad line
 * @param badLine that line's number, from 1
 * @param endsThere whether nothing follows the bad line, as when a crash tore it
 * @param latestState a snapshot that the save has from its {@link LatestStateFile}, and the file
 *     lacks
 * @param isFromFile false for a game that could not be written yet, and comes from memory
 */
public record ParsedJournal(
    Save save,
    OptionalInt badLine,
    boolean endsThere,
    Optional<JournalEntry.Snapshot> latestState,
    boolean isFromFile) {
  private static final MessageBundle TEXTS = MessageBundle.beside(ParsedJournal.class);

  static ParsedJournal unwritten(Save save) {
    return new ParsedJournal(save, OptionalInt.empty(), true, Optional.empty(), false);
  }

  static ParsedJournal of(Path file) {
    try (BufferedReader lines = open(file)) {
      ParsedJournal parsed = of(file, lines);
      Save save = parsed.save;
      if (parsed.badLine.isPresent() || save.snapshotFor(save.step()).step() == save.step()) {
        return parsed;
      }
      Optional<JournalEntry.Snapshot> last =
          new LatestStateFile(file).read().filter(mark -> mark.step() == save.step());
      last.ifPresent(save::add);
      return new ParsedJournal(save, parsed.badLine, true, last, true);
    } catch (IOException e) {
      throw new UnreadableSaveException(TEXTS.message("save.unreadable", file, SafeFiles.cause(e)));
    }
  }

  static ParsedJournal of(Path file, BufferedReader lines) throws IOException {
    JournalHeader header = header(file, lines);
    JournalLines reader = new JournalLines();
    Save save = null;
    int number = 1;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      number++;
      try {
        save = line.isBlank() ? save : add(save, header, reader.entry(line));
      } catch (RuntimeException bad) {
        if (!JournalLines.isMereSnapshot(line)) {
          return new ParsedJournal(
              started(save, file),
              OptionalInt.of(number),
              lines.readLine() == null,
              Optional.empty(),
              true);
        }
      }
    }
    return new ParsedJournal(
        started(save, file), OptionalInt.empty(), true, Optional.empty(), true);
  }

  static BufferedReader open(Path file) throws IOException {
    return new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8), 1 << 16);
  }

  static JournalHeader header(Path file, BufferedReader lines) throws IOException {
    String line = lines.readLine();
    while (line != null && line.replace("\uFEFF", "").isBlank()) {
      line = lines.readLine();
    }
    long format;
    try {
      JsonObject json = JsonLines.parse(String.valueOf(line));
      format = JsonLines.number(json, "format");
      if (format <= JournalLines.NEWEST_FORMAT) {
        return JournalLines.header(json);
      }
    } catch (RuntimeException bad) {
      throw noSave(file);
    }
    throw new UnreadableSaveException(TEXTS.message("save.newer", file, format));
  }

  private static Save add(@Nullable Save save, JournalHeader header, JournalEntry entry) {
    if (save == null) {
      return new Save(header, (JournalEntry.Revision) entry);
    }
    save.add(entry);
    return save;
  }

  private static Save started(@Nullable Save save, Path file) {
    if (save == null) {
      throw noSave(file);
    }
    return save;
  }

  private static UnreadableSaveException noSave(Path file) {
    return new UnreadableSaveException(TEXTS.message("save.damaged", file));
  }
}
