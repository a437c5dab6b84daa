package parlour.host.shell.keys;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.input.KeyEvent;
import parlour.host.base.event.Notices;
import parlour.host.base.settings.Setting;
import parlour.host.base.settings.Settings;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** Which keys ask for which command. The settings hold only what the player changed. */
public final class KeyBindings {
  /** Keys by command id, such as {@code "undo": "U, Ctrl+Z"}. */
  public static final Setting<Map<String, String>> KEYS = Setting.map("keys");

  private static final MessageBundle TEXTS = MessageBundle.beside(KeyBindings.class);

  private final Settings settings;
  private final Notices notices;
  private final Map<KeyChord, KeyCommand> commands = new LinkedHashMap<>();
  private final Set<String> reported = new HashSet<>();

  /** The letters that stand in for the arrows. */
  public enum LetterPreset {
    WASD("Up, W", "Left, A"),
    ZQSD("Up, Z", "Left, Q");

    private final String up;
    private final String left;

    LetterPreset(String up, String left) {
      this.up = up;
      this.left = left;
    }
  }

  public KeyBindings(Settings settings, Notices notices) {
    this.settings = settings;
    this.notices = notices;
    read();
  }

  /** The command that a pressed key asks for. */
  public Optional<KeyCommand> command(KeyEvent event) {
    return Stream.concat(
            Stream.of(KeyChord.pressedIn(event)), KeyChord.punctuationIn(event).stream())
        .flatMap(key -> command(key).stream())
        .findFirst();
  }

  /** The command that a key asks for. */
  public Optional<KeyCommand> command(KeyChord key) {
    return Optional.ofNullable(commands.get(key));
  }

  /** The keys of a command, the main one first. */
  public List<KeyChord> keys(KeyCommand command) {
    return commands.keySet().stream().filter(key -> commands.get(key) == command).toList();
  }

  /** A command's name with its main key, for a button's tip. */
  public Message tip(KeyCommand command) {
    List<KeyChord> keys = keys(command);
    return keys.isEmpty()
        ? command.title()
        : TEXTS.message("tip", command.title(), keys.get(0).displayName());
  }

  /** Gives a command these keys, taking them from any other that had them. */
  public void bind(KeyCommand command, List<KeyChord> keys) {
    commands.values().removeIf(command::equals);
    commands.keySet().removeAll(Set.copyOf(keys));
    keys.forEach(key -> commands.put(key, command));
    Map<String, String> changed = new TreeMap<>();
    for (KeyCommand each : KeyCommand.values()) {
      if (!keys(each).equals(each.defaultKeys())) {
        changed.put(
            each.id(), String.join(", ", keys(each).stream().map(KeyChord::toString).toList()));
      }
    }
    settings.set(KEYS, changed);
  }

  /** Sets the four directions to the arrows and these letters. */
  public void use(LetterPreset preset) {
    bind(KeyCommand.UP, KeyChord.readAll(preset.up).orElseThrow());
    bind(KeyCommand.LEFT, KeyChord.readAll(preset.left).orElseThrow());
    bind(KeyCommand.DOWN, KeyCommand.DOWN.defaultKeys());
    bind(KeyCommand.RIGHT, KeyCommand.RIGHT.defaultKeys());
  }

  /** Goes back to the usual keys. */
  public void reset() {
    settings.set(KEYS, Map.of());
    read();
  }

  private void read() {
    Map<KeyCommand, List<KeyChord>> chosen = new EnumMap<>(KeyCommand.class);
    settings.get(KEYS).forEach((id, typed) -> readOne(id, typed, chosen));
    commands.clear();
    chosen.forEach((command, keys) -> keys.forEach(key -> commands.putIfAbsent(key, command)));
    for (KeyCommand command : EnumSet.allOf(KeyCommand.class)) {
      if (!chosen.containsKey(command)) {
        command.defaultKeys().forEach(key -> commands.putIfAbsent(key, command));
      }
    }
  }

  private void readOne(String id, String typed, Map<KeyCommand, List<KeyChord>> chosen) {
    Optional<KeyCommand> command =
        Stream.of(KeyCommand.values())
            .filter(each -> each.id().equalsIgnoreCase(id.strip()))
            .findAny();
    Optional<List<KeyChord>> keys = KeyChord.readAll(typed);
    if (command.isPresent() && keys.isPresent()) {
      chosen.put(command.get(), keys.get());
    } else if (reported.add(id)) {
      notices.post(TEXTS.message(command.isEmpty() ? "bad.command" : "bad.key", id, typed));
    }
  }
}
