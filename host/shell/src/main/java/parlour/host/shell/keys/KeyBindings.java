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
import parlour.host.core.event.Notices;
import parlour.host.core.settings.Setting;
import parlour.host.core.settings.Settings;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;

/** Which keys ask for which command. The settings hold only what the player changed. */
public final class KeyBindings {
  /** Keys by command id, such as {@code "undo": "U, Ctrl+Z"}. */
  public static final Setting<Map<String, String>> KEYS = Setting.map("keys");

  private static final Phrasebook TEXTS = Phrasebook.beside(KeyBindings.class);

  private final Settings settings;
  private final Notices notices;
  private final Map<Key, Command> commands = new LinkedHashMap<>();
  private final Set<String> reported = new HashSet<>();

  /** The letters that stand in for the arrows. */
  public enum Letters {
    WASD("Up, W", "Left, A"),
    ZQSD("Up, Z", "Left, Q");

    private final String up;
    private final String left;

    Letters(String up, String left) {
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
  public Optional<Command> command(KeyEvent event) {
    return command(Key.pressedIn(event));
  }

  /** The command that a key asks for. */
  public Optional<Command> command(Key key) {
    return Optional.ofNullable(commands.get(key));
  }

  /** The keys of a command, the main one first. */
  public List<Key> keys(Command command) {
    return commands.keySet().stream().filter(key -> commands.get(key) == command).toList();
  }

  /** A command's name with its main key, for a button's tip. */
  public Message tip(Command command) {
    List<Key> keys = keys(command);
    return keys.isEmpty()
        ? command.title()
        : TEXTS.message("tip", command.title(), keys.get(0).cap());
  }

  /** Gives a command these keys, taking them from any other that had them. */
  public void bind(Command command, List<Key> keys) {
    commands.values().removeIf(command::equals);
    commands.keySet().removeAll(Set.copyOf(keys));
    keys.forEach(key -> commands.put(key, command));
    Map<String, String> changed = new TreeMap<>();
    for (Command each : Command.values()) {
      if (!keys(each).equals(each.usualKeys())) {
        changed.put(each.id(), String.join(", ", keys(each).stream().map(Key::toString).toList()));
      }
    }
    settings.set(KEYS, changed);
  }

  /** Sets the four directions to the arrows and these letters. */
  public void use(Letters letters) {
    bind(Command.UP, Key.readAll(letters.up).orElseThrow());
    bind(Command.LEFT, Key.readAll(letters.left).orElseThrow());
    bind(Command.DOWN, Command.DOWN.usualKeys());
    bind(Command.RIGHT, Command.RIGHT.usualKeys());
  }

  /** Goes back to the usual keys. */
  public void reset() {
    settings.set(KEYS, Map.of());
    read();
  }

  private void read() {
    Map<Command, List<Key>> chosen = new EnumMap<>(Command.class);
    settings.get(KEYS).forEach((id, typed) -> readOne(id, typed, chosen));
    commands.clear();
    chosen.forEach((command, keys) -> keys.forEach(key -> commands.putIfAbsent(key, command)));
    for (Command command : EnumSet.allOf(Command.class)) {
      if (!chosen.containsKey(command)) {
        command.usualKeys().forEach(key -> commands.putIfAbsent(key, command));
      }
    }
  }

  private void readOne(String id, String typed, Map<Command, List<Key>> chosen) {
    Optional<Command> command =
        Stream.of(Command.values())
            .filter(each -> each.id().equalsIgnoreCase(id.strip()))
            .findAny();
    Optional<List<Key>> keys = Key.readAll(typed);
    if (command.isPresent() && keys.isPresent()) {
      chosen.put(command.get(), keys.get());
    } else if (reported.add(id)) {
      notices.post(TEXTS.message(command.isEmpty() ? "bad.command" : "bad.key", id, typed));
    }
  }
}
