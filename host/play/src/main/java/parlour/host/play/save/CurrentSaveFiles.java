package parlour.host.play.save;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import parlour.host.base.profile.JsonLines;
import parlour.host.base.profile.JsonText;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.SafeFiles;

/**
 * The {@code current.json} files, each of which names the child of its folder that was played last.
 * A name that cannot be written yet is kept here, and counts all the same.
 */
final class CurrentSaveFiles {
  private static final String NAME = "current.json";

  private final PendingWrites pendingWrites;
  private final PendingWrites.Write write = this::writeUnsaved;
  private final Map<Path, String> unsaved = new ConcurrentHashMap<>();

  CurrentSaveFiles(PendingWrites pendingWrites) {
    this.pendingWrites = pendingWrites;
  }

  /** The name, or empty if the file is missing or unreadable; the newest child serves then. */
  Optional<String> read(Path folder) {
    return Optional.ofNullable(unsaved.get(folder)).or(() -> readFile(folder));
  }

  void write(Path folder, String name) {
    if (!read(folder).equals(Optional.of(name))) {
      unsaved.put(folder, name);
      pendingWrites.attempt(write, Journal::failureNotice);
    }
  }

  boolean isSaved(Path folder) {
    return !unsaved.containsKey(folder);
  }

  /** Writes each that it can, since one folder's trouble need not be another's. */
  private synchronized void writeUnsaved() throws IOException {
    IOException failure = null;
    for (Map.Entry<Path, String> current : Map.copyOf(unsaved).entrySet()) {
      JsonObject json = new JsonObject();
      json.addProperty("format", 1);
      json.addProperty("current", current.getValue());
      try {
        SafeFiles.write(current.getKey().resolve(NAME), JsonText.write(json));
        unsaved.remove(current.getKey(), current.getValue());
      } catch (IOException e) {
        failure = e;
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  private static Optional<String> readFile(Path folder) {
    try {
      JsonObject json = JsonText.read(NAME, Files.readAllBytes(folder.resolve(NAME)));
      return Optional.of(SaveSlot.requireId(JsonLines.text(json, "current")));
    } catch (IOException | RuntimeException unreadable) {
      return Optional.empty();
    }
  }
}
