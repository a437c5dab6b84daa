package parlour.host.play.records;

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
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.profile.JsonLines;
import parlour.host.base.profile.Profile;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/**
 * Every result, in one file a game. Lines are only ever appended and the last for an id counts, so
 * several processes can share the file and a crash cannot cost an older result. Calls may wait for
 * the disk.
 */
@Component(service = Records.class)
public final class Records {
  private static final MessageBundle TEXTS = MessageBundle.beside(Records.class);

  private final Path folder;
  private final Notices notices;
  private final Watchers watchers = new Watchers();
  private final Map<String, GameResult> unsaved = new LinkedHashMap<>();
  private final Map<String, Read> lastRead = new HashMap<>();
  private final Set<String> posted = new HashSet<>();

  @Activate
  public Records(@Reference Profile profile, @Reference Notices notices) {
    this.folder = profile.home().resolve("records");
    this.notices = notices;
  }

  /** A game's results. */
  public synchronized GameResults of(String game) {
    long size = file(game).toFile().length();
    Read read = lastRead.get(game);
    if (read == null || read.size != size) {
      read = new Read(size, size == 0 ? Map.of() : read(file(game)));
      lastRead.put(game, read);
    }
    Map<String, GameResult> results = new LinkedHashMap<>(read.results);
    unsaved.values().stream()
        .filter(result -> result.deal().game().equals(game))
        .forEach(result -> results.put(result.id(), result));
    return new GameResults(new ArrayList<>(results.values()));
  }

  /** Keeps a result in place of its playthrough's last. If the disk fails, it is tried again. */
  public void store(GameResult result) {
    synchronized (this) {
      unsaved.put(result.id(), result);
      try {
        for (GameResult next : List.copyOf(unsaved.values())) {
          append(next);
          unsaved.remove(next.id());
        }
      } catch (IOException e) {
        postOnce(TEXTS.message("records.unwritable", SafeFiles.cause(e)));
      }
    }
    watchers.fire();
  }

  /** Tells {@code watcher} after this process keeps a result. */
  public Registration watch(Runnable watcher) {
    return watchers.add(watcher);
  }

  private void append(GameResult result) throws IOException {
    Files.createDirectories(folder);
    try (FileOutputStream out = new FileOutputStream(file(result.deal().game()).toFile(), true)) {
      // The line break goes first, so that a line torn by a crash cannot swallow the next.
      out.write(("\n" + ResultLines.write(result)).getBytes(UTF_8));
    }
  }

  private Map<String, GameResult> read(Path file) {
    Map<String, GameResult> results = new LinkedHashMap<>();
    try {
      new String(Files.readAllBytes(file), UTF_8)
          .lines()
          .filter(line -> !line.replace("\uFEFF", "").isBlank())
          .forEach(line -> readLine(file, line, results));
    } catch (IOException e) {
      postOnce(TEXTS.message("records.unreadable", SafeFiles.cause(e)));
    }
    return results;
  }

  private void readLine(Path file, String line, Map<String, GameResult> results) {
    try {
      JsonObject json = JsonLines.parse(line);
      if (JsonLines.number(json, "format") > ResultLines.FORMAT) {
        postOnce(TEXTS.message("records.newer", file));
      } else {
        GameResult result = ResultLines.read(json);
        results.put(result.id(), result);
      }
    } catch (RuntimeException bad) {
      // A line that is merely cut short is written again when its game is next opened.
      if (!line.startsWith("{") || line.endsWith("e}")) {
        postOnce(TEXTS.message("records.damaged", file));
      }
    }
  }

  private Path file(String game) {
    return folder.resolve(game + ".jsonl");
  }

  private void postOnce(Message message) {
    if (posted.add(message.toString())) {
      notices.post(message);
    }
  }

  private record Read(long size, Map<String, GameResult> results) {}
}
