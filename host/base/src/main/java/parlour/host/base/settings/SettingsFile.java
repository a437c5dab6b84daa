package parlour.host.base.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.JsonText;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.Spelling;
import parlour.host.base.text.UserFacingException;

/** {@code settings.json}: changed key by key, so that what a person wrote there stays. */
final class SettingsFile {
  private static final MessageBundle TEXTS = MessageBundle.beside(SettingsFile.class);
  private static final JsonPrimitive FORMAT = new JsonPrimitive(1);
  private static final int MAX_UNKNOWN_KEYS_REPORTED = 5;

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
      } else {
        reportUnknownKeys(values);
      }
      return values;
    } catch (IOException e) {
      postOnce(TEXTS.message("settings.unreadable", SafeFiles.cause(e)));
    } catch (UserFacingException e) {
      postOnce(TEXTS.message("settings.damaged", e.reason()));
    }
    return new JsonObject();
  }

  /** One key's value, or none if the file cannot be read, which {@link #read} has reported. */
  synchronized Optional<JsonElement> readKey(String key) {
    try {
      return Optional.of(parse()).filter(values -> !isNewer(values)).map(values -> values.get(key));
    } catch (IOException | UserFacingException unreadable) {
      return Optional.empty();
    }
  }

  /** Writes these keys over what the file holds now. */
  synchronized void change(Map<String, JsonElement> changes) throws IOException {
    JsonObject values = parseOrBackUp();
    if (!isNewer(values)) {
      JsonObject changed = new JsonObject();
      changed.add("format", FORMAT);
      changed.asMap().putAll(values.asMap());
      changed.asMap().putAll(changes);
      SafeFiles.write(file, JsonText.write(changed));
    }
  }

  private JsonObject parse() throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(JsonText.MAX_BYTES + 1);
      return content.length == 0
          ? new JsonObject()
          : withCanonicalKeys(JsonText.read(file.toString(), content));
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

  /** A key that is spelled exactly wins over another spelling of it, as it did in 1.0. */
  private static JsonObject withCanonicalKeys(JsonObject typed) {
    JsonObject values = new JsonObject();
    typed
        .asMap()
        .forEach(
            (key, value) -> {
              String canonical = SettingKeys.canonical(key);
              if (canonical.equals(key) || !typed.has(canonical)) {
                values.add(canonical, value);
              }
            });
    return values;
  }

  private void reportUnknownKeys(JsonObject values) {
    values.keySet().stream()
        .filter(key -> !SettingKeys.ALL.contains(key) && !key.equals("$schema"))
        .limit(MAX_UNKNOWN_KEYS_REPORTED)
        .map(
            key ->
                Spelling.nearest(key, SettingKeys.ALL)
                    .map(meant -> TEXTS.message("settings.misspelt", key, meant))
                    .orElseGet(() -> TEXTS.message("settings.unknown", key)))
        .forEach(notices::post);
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
