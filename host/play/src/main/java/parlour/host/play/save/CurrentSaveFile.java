package parlour.host.play.save;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import parlour.host.base.profile.JsonLines;
import parlour.host.base.profile.JsonText;
import parlour.host.base.profile.SafeFiles;

/** {@code current.json}: names the child of its folder that was played last. */
record CurrentSaveFile(Path folder) {
  /** The name, or empty if the file is missing or unreadable; the newest child serves then. */
  Optional<String> read() {
    try {
      JsonObject json = JsonText.read(file().toString(), Files.readAllBytes(file()));
      return Optional.of(SaveSlot.requireId(JsonLines.text(json, "current")));
    } catch (IOException | RuntimeException unreadable) {
      return Optional.empty();
    }
  }

  void write(String name) throws IOException {
    if (!read().equals(Optional.of(name))) {
      JsonObject json = new JsonObject();
      json.addProperty("format", 1);
      json.addProperty("current", name);
      SafeFiles.write(file(), JsonText.write(json));
    }
  }

  private Path file() {
    return folder.resolve("current.json");
  }
}
