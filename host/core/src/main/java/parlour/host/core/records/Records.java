package parlour.host.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.core.event.Notices;
import parlour.host.core.event.Subscription;
import parlour.host.core.event.Watchers;
import parlour.host.core.profile.JsonLines;
import parlour.host.core.profile.Profile;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;

/**
 * Every result, in one file a game. Lines are only ever appended and the last for an id counts, so
 * several processes can share the file and a crash cannot cost an older result. Calls may wait for
 * the disk.
 */
@Component(service = Records.class)
public final class Records {
  private static final Phrasebook TEXTS = Phrasebook.beside(Records.class);

  private final Path folder;
  private final Notices notices;
  private final Watchers watchers = new Watchers();
  private final Map<String, Result> unsaved = new LinkedHashMap<>();
  private final Map<String, Read> lastRead = new HashMap<>();
  private final Set<String> told = new HashSet<>();

  @Activate
  public Records(@Reference Profile profile, @Reference Notices notices) {
    this.folder = profile.home().resolve("records");
    this.notices = notices;
  }

  /** A game's results. */
  public synchronized Ledger of(String game) {
    long size = file(game).toFile().length();
    Read read = lastRead.get(game);
    if (read == null || read.size != size) {
      read = new Read(size, size == 0 ? Map.of() : read(file(game)));
      lastRead.put(game, read);
    }
    Map<String, Result> results = new LinkedHashMap<>(read.results);
    unsaved.values().stream()
        .filter(result -> result.deal().game().equals(game))
        .forEach(result -> results.put(result.id(), result));
    return new Ledger(new ArrayList<>(results.values()));
  }

  /** Keeps a result in place of its playthrough's last. If the disk fails, it is tried again. */
  public void keep(Result result) {
    synchronized (this) {
      unsaved.put(result.id(), result);
      try {
        for (Result next : List.copyOf(unsaved.values())) {
          append(next);
          unsaved.remove(next.id());
        }
      } catch (IOException e) {
        tellOnce(TEXTS.message("records.unwritable", SafeFiles.cause(e)));
      }
    }
    watchers.tell();
  }

  /** Tells {@code watcher} after this process keeps a result. */
  public Subscription watch(Runnable watcher) {
    return watchers.add(watcher);
  }

  private void append(Result result) throws IOException {
    Files.createDirectories(folder);
    try (FileOutputStream out = new FileOutputStream(file(result.deal().game()).toFile(), true)) {
      // The line break goes first, so that a line torn by a crash cannot swallow the next.
      out.write(("\n" + ResultLines.write(result)).getBytes(UTF_8));
    }
  }

  private Map<String, Result> read(Path file) {
    Map<String, Result> results = new LinkedHashMap<>();
    try {
      new String(Files.readAllBytes(file), UTF_8)
          .lines()
          .filter(line -> !line.replace("\uFEFF", "").isBlank())
          .forEach(line -> readLine(file, line, results));
    } catch (IOException e) {
      tellOnce(TEXTS.message("records.unreadable", SafeFiles.cause(e)));
    }
    return results;
  }

  private void readLine(Path file, String line, Map<String, Result> results) {
    try {
      JsonObject json = JsonLines.parse(line);
      if (JsonLines.number(json, "format") > ResultLines.FORMAT) {
        tellOnce(TEXTS.message("records.newer", file));
      } else {
        Result result = ResultLines.read(json);
        results.put(result.id(), result);
      }
    } catch (RuntimeException bad) {
      // A line that is merely cut short is written again when its game is next opened.
      if (!line.startsWith("{") || line.endsWith("e}")) {
        tellOnce(TEXTS.message("records.damaged", file));
      }
    }
  }

  private Path file(String game) {
    return folder.resolve(game + ".jsonl");
  }

  private void tellOnce(Message message) {
    if (told.add(message.toString())) {
      notices.post(message);
    }
  }

  private record Read(long size, Map<String, Result> results) {}
}
