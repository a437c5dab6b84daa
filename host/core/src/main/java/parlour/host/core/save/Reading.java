package parlour.host.core.save;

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
import parlour.host.core.profile.JsonLines;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Phrasebook;

/**
 * A journal, read as far as it makes sense.
 *
 * @param save the game up to the first bad line
 * @param badLine that line's number, from 1
 * @param endsThere whether nothing follows the bad line, as when a crash tore it
 * @param bookmarked a snapshot that the save has from its {@link Bookmark}, and the file lacks
 */
public record Reading(
    Save save, OptionalInt badLine, boolean endsThere, Optional<Entry.Snapshot> bookmarked) {
  private static final Phrasebook TEXTS = Phrasebook.beside(Reading.class);

  /**
   * Reads a journal without locking or changing it.
   *
   * @throws UnreadableSave if not even its start can be read, or it has a newer format
   */
  public static Reading of(Path file) {
    try (BufferedReader lines = open(file)) {
      Reading reading = of(file, lines);
      Save save = reading.save;
      if (reading.badLine.isPresent() || save.snapshotFor(save.step()).step() == save.step()) {
        return reading;
      }
      Optional<Entry.Snapshot> last =
          new Bookmark(file).read().filter(mark -> mark.step() == save.step());
      last.ifPresent(save::add);
      return new Reading(save, reading.badLine, true, last);
    } catch (IOException e) {
      throw new UnreadableSave(TEXTS.message("save.unreadable", file, SafeFiles.cause(e)));
    }
  }

  static Reading of(Path file, BufferedReader lines) throws IOException {
    Header header = header(file, lines);
    JournalLines reader = new JournalLines();
    Save save = null;
    int number = 1;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      number++;
      try {
        save = line.isBlank() ? save : add(save, header, reader.entry(line));
      } catch (RuntimeException bad) {
        if (!JournalLines.isMereSnapshot(line)) {
          return new Reading(
              started(save, file),
              OptionalInt.of(number),
              lines.readLine() == null,
              Optional.empty());
        }
      }
    }
    return new Reading(started(save, file), OptionalInt.empty(), true, Optional.empty());
  }

  static BufferedReader open(Path file) throws IOException {
    return new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8), 1 << 16);
  }

  static Header header(Path file, BufferedReader lines) throws IOException {
    String line = lines.readLine();
    while (line != null && line.replace("\uFEFF", "").isBlank()) {
      line = lines.readLine();
    }
    long format;
    try {
      JsonObject json = JsonLines.parse(String.valueOf(line));
      format = JsonLines.number(json, "format");
      if (format <= JournalLines.FORMAT) {
        return JournalLines.header(json);
      }
    } catch (RuntimeException bad) {
      throw noSave(file);
    }
    throw new UnreadableSave(TEXTS.message("save.newer", file, format));
  }

  private static Save add(@Nullable Save save, Header header, Entry entry) {
    if (save == null) {
      return new Save(header, (Entry.Revision) entry);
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

  private static UnreadableSave noSave(Path file) {
    return new UnreadableSave(TEXTS.message("save.damaged", file));
  }
}
