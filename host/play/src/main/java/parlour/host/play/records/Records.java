package parlour.host.play.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.profile.FileNames;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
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
  private final PendingWrites pendingWrites;
  private final PendingWrites.Write write = this::appendUnsaved;
  private final Watchers watchers = new Watchers();
  private final Map<String, GameResult> unsaved = new LinkedHashMap<>();
  private final Map<String, RecordsFile> files = new HashMap<>();
  private final Set<String> posted = new HashSet<>();

  @Activate
  public Records(
      @Reference Profile profile,
      @Reference Notices notices,
      @Reference PendingWrites pendingWrites) {
    this.folder = profile.home().resolve("records");
    this.notices = notices;
    this.pendingWrites = pendingWrites;
  }

  /** A game's results. */
  public synchronized GameResults of(String game) {
    Map<String, GameResult> results = file(game).all();
    if (!unsaved.isEmpty()) {
      results = new LinkedHashMap<>(results);
      for (GameResult result : unsaved.values()) {
        if (result.deal().game().equals(game)) {
          results.put(result.id(), result);
        }
      }
    }
    return new GameResults(List.copyOf(results.values()));
  }

  /** The result of one playthrough, without reading all the others. */
  public synchronized Optional<GameResult> find(String game, String id) {
    return Optional.ofNullable(unsaved.get(id)).or(() -> file(game).find(id));
  }

  /** Keeps a result in place of its playthrough's last. If the disk fails, it is tried again. */
  public void store(GameResult result) {
    synchronized (this) {
      unsaved.put(result.id(), result);
    }
    pendingWrites.attempt(write, cause -> TEXTS.message("records.unwritable", cause));
    watchers.fire();
  }

  /** Tells {@code watcher} after this process keeps a result. */
  public Registration watch(Runnable watcher) {
    return watchers.add(watcher);
  }

  private synchronized void appendUnsaved() throws IOException {
    for (GameResult result : List.copyOf(unsaved.values())) {
      file(result.deal().game()).append(result);
      unsaved.remove(result.id());
    }
  }

  private RecordsFile file(String game) {
    return files.computeIfAbsent(
        game,
        id ->
            new RecordsFile(folder.resolve(FileNames.onThisSystem(id) + ".jsonl"), this::postOnce));
  }

  private void postOnce(Message message) {
    if (posted.add(message.toString())) {
      notices.post(message);
    }
  }
}
