package parlour.host.base.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Language;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.thread.SerialExecutor;

/** The player's preferences. Safe for any thread, and never waits for the disk after start. */
@Component(service = Settings.class)
public final class Settings {
  /** The language, or {@code system} to follow the system's. */
  public static final Setting<String> LANGUAGE = Setting.choice("language", "system", "en", "zh");

  private static final MessageBundle TEXTS = MessageBundle.beside(Settings.class);

  private final SettingsFile file;
  private final Notices notices;
  private final JsonObject values;
  private final Map<String, JsonElement> unsaved = new LinkedHashMap<>();
  private final Watchers watchers = new Watchers();
  private final SerialExecutor writer = new SerialExecutor("settings");
  private final PendingWrites pendingWrites;
  private final PendingWrites.Write write = this::writeChanges;

  @Activate
  public Settings(
      @Reference Profile profile,
      @Reference Notices notices,
      @Reference PendingWrites pendingWrites) {
    this.pendingWrites = pendingWrites;
    this.file = new SettingsFile(profile.home().resolve("settings.json"), notices);
    this.notices = notices;
    this.values = file.read();
  }

  /** The value. A bad one in the file falls back to the default, with one notice. */
  public <T> T get(Setting<T> setting) {
    JsonElement json;
    synchronized (this) {
      json = values.get(setting.name());
      Optional<T> value =
          json == null ? Optional.of(setting.initial()) : setting.reader().apply(json);
      if (value.isPresent()) {
        return value.get();
      }
      values.remove(setting.name());
    }
    notices.post(
        TEXTS.message("settings.bad", setting.name(), String.valueOf(json), setting.expected()));
    return setting.initial();
  }

  /**
   * The value as the file holds it now, for one that another process may change. It waits for the
   * disk.
   */
  public <T> T reload(Setting<T> setting) {
    // Holding the file keeps a write from ending between the read and the look at what is unsaved.
    synchronized (file) {
      Optional<JsonElement> stored = file.readKey(setting.name());
      synchronized (this) {
        stored
            .filter(
                json ->
                    !unsaved.containsKey(setting.name())
                        && setting.reader().apply(json).isPresent())
            .ifPresent(json -> values.add(setting.name(), json));
      }
    }
    return get(setting);
  }

  /** Changes a value, tells the watchers, and saves it in the background. */
  public <T> void set(Setting<T> setting, T value) {
    if (get(setting).equals(value)) {
      return;
    }
    synchronized (this) {
      JsonElement json = setting.writer().apply(value);
      values.add(setting.name(), json);
      unsaved.put(setting.name(), json);
    }
    writer.execute(this::save);
    watchers.fire();
  }

  /** The language to use now. */
  public Language language() {
    String code = get(LANGUAGE);
    return Language.nearest(
        code.equals(LANGUAGE.initial()) ? Locale.getDefault() : Locale.forLanguageTag(code));
  }

  /** Tells {@code watcher} after any change. */
  public Registration watch(Runnable watcher) {
    return watchers.add(watcher);
  }

  /** Writes what is unsaved, and waits for that. */
  @Deactivate
  public void flush() {
    save();
  }

  private void save() {
    pendingWrites.attempt(write, cause -> TEXTS.message("settings.unwritable", cause));
  }

  private void writeChanges() throws IOException {
    // One writer at a time, so that an older value cannot land on a newer one.
    synchronized (file) {
      Map<String, JsonElement> changes = unsavedChanges();
      if (!changes.isEmpty()) {
        file.change(changes);
      }
      synchronized (this) {
        changes.forEach(unsaved::remove);
      }
    }
  }

  private synchronized Map<String, JsonElement> unsavedChanges() {
    return new LinkedHashMap<>(unsaved);
  }
}
