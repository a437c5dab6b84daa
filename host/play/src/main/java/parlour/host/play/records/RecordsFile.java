package parlour.host.play.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.host.base.profile.JsonLines;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/**
 * One game's file of results. It is read once, and from then on only where it has grown, so that no
 * call costs more as it fills. One thread uses it at a time.
 */
final class RecordsFile {
  private static final MessageBundle TEXTS = MessageBundle.beside(RecordsFile.class);
  private static final int FIRST_SEARCH_BYTES = 1 << 14;

  private final Path file;
  private final Consumer<Message> report;
  private final Map<String, GameResult> results = new LinkedHashMap<>();

  /** The last line read. It is read again, as another process may have been in the middle of it. */
  private byte[] lastLine = {};

  private long lastLineStart;

  RecordsFile(Path file, Consumer<Message> report) {
    this.file = file;
    this.report = report;
  }

  /** The last result of each playthrough, by id, in the order that they first came. */
  Map<String, GameResult> all() {
    try {
      byte[] added = readFrom(lastLineStart);
      if (!Arrays.equals(
          added, 0, Math.min(added.length, lastLine.length), lastLine, 0, lastLine.length)) {
        // It was replaced, and not appended to.
        results.clear();
        lastLineStart = 0;
        added = readFrom(0);
      }
      new String(added, UTF_8)
          .lines()
          .flatMap(line -> parse(line).stream())
          .forEach(result -> results.put(result.id(), result));
      int start = new String(added, ISO_8859_1).stripTrailing().lastIndexOf('\n') + 1;
      lastLine = Arrays.copyOfRange(added, start, added.length);
      lastLineStart += start;
    } catch (IOException e) {
      report.accept(TEXTS.message("records.unreadable", SafeFiles.cause(e)));
    }
    return Collections.unmodifiableMap(results);
  }

  /** The last result of one playthrough. It is looked for from the end, where it usually is. */
  Optional<GameResult> find(String id) {
    try {
      long length = file.toFile().length();
      for (long bytes = FIRST_SEARCH_BYTES; ; bytes *= 8) {
        long from = Math.max(0, length - bytes);
        Optional<GameResult> found =
            new String(readFrom(from), UTF_8)
                .lines()
                .skip(from == 0 ? 0 : 1)
                .filter(line -> line.contains(id))
                .flatMap(line -> parse(line).stream())
                .filter(result -> result.id().equals(id))
                .reduce((earlier, later) -> later);
        if (found.isPresent() || from == 0) {
          return found;
        }
      }
    } catch (IOException e) {
      report.accept(TEXTS.message("records.unreadable", SafeFiles.cause(e)));
      return Optional.empty();
    }
  }

  void append(GameResult result) throws IOException {
    SafeFiles.createFolders(Objects.requireNonNull(file.getParent()));
    try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
      // The line break goes first, so that a line torn by a crash cannot swallow the next.
      out.write(("\n" + ResultLines.write(result)).getBytes(UTF_8));
    }
  }

  private byte[] readFrom(long offset) throws IOException {
    if (file.toFile().length() <= offset) {
      return new byte[0];
    }
    try (InputStream in = new FileInputStream(file.toFile())) {
      in.skipNBytes(offset);
      return in.readAllBytes();
    }
  }

  private Optional<GameResult> parse(String line) {
    if (line.replace("\uFEFF", "").isBlank()) {
      return Optional.empty();
    }
    try {
      JsonObject json = JsonLines.parse(line);
      if (JsonLines.number(json, "format") <= ResultLines.NEWEST_FORMAT) {
        return Optional.of(ResultLines.read(json));
      }
      report.accept(TEXTS.message("records.newer", file));
    } catch (RuntimeException bad) {
      // A line that is merely cut short is written again when its game is next opened.
      if (!line.startsWith("{") || line.endsWith("e}")) {
        report.accept(TEXTS.message("records.damaged", file));
      }
    }
    return Optional.empty();
  }
}
