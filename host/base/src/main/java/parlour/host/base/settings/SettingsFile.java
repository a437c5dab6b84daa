package parlour.host.base.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.JsonText;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** {@code settings.json}: changed key by key, so that what a person wrote there stays. */
final class SettingsFile {
  private static final MessageBundle TEXTS = MessageBundle.beside(SettingsFile.class);
  private static final JsonPrimitive FORMAT = new JsonPrimitive(1);

  private final Path file;
  private final Notices notices;
  private final Set<String> posted = new HashSet<>();

  SettingsFile(Path file, Notices notices) {
    this.file = file;
    this.notices = notices;
  }

  /** The file's keys, or none if it cannot be read. */
  synchronized JsonObject read() {
    try {
      JsonObject values = parse();
      if (isNewer(values)) {
        postOnce(TEXTS.message("settings.newer", file));
      }
      return values;
    } catch (IOException e) {
      postOnce(TEXTS.message("settings.unreadable", SafeFiles.cause(e)));
    } catch (UserFacingException e) {
      postOnce(TEXTS.message("settings.damaged", e.reason()));
    }
    return new JsonObject();
  }

  /** Writes these keys over what the file holds now. */
  synchronized void change(Map<String, JsonElement> changes) {
    try {
      JsonObject values = parseOrBackUp();
      if (!isNewer(values)) {
        JsonObject changed = new JsonObject();
        changed.add("format", FORMAT);
        changed.asMap().putAll(values.asMap());
        changed.asMap().putAll(changes);
        SafeFiles.write(file, JsonText.write(changed));
      }
    } catch (IOException e) {
      postOnce(TEXTS.message("settings.unwritable", SafeFiles.cause(e)));
    }
  }

  private JsonObject parse() throws IOException {
    try {
      byte[] content = Files.readAllBytes(file);
      return content.length == 0 ? new JsonObject() : JsonText.read(file.toString(), content);
    } catch (NoSuchFileException e) {
      return new JsonObject();
    }
  }

  private JsonObject parseOrBackUp() throws IOException {
    try {
      return parse();
    } catch (UserFacingException damaged) {
      byte[] content = Files.readAllBytes(file);
      Path kept =
          file.resolveSibling("settings-damaged-%08x.json".formatted(Arrays.hashCode(content)));
      SafeFiles.write(kept, content);
      postOnce(TEXTS.message("settings.kept", kept));
      return new JsonObject();
    }
  }

  private static boolean isNewer(JsonObject values) {
    return values.get("format") instanceof JsonPrimitive format
        && format.isNumber()
        && format.getAsDouble() > FORMAT.getAsInt();
  }

  private void postOnce(Message message) {
    if (posted.add(message.key())) {
      notices.post(message);
    }
  }
}
