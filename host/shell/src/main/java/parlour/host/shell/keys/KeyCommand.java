package parlour.host.shell.keys;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import parlour.api.Direction;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** Something that a key can ask for. Bare digits are left to the games' own actions. */
public enum KeyCommand {
  UP("Up, W"),
  LEFT("Left, A"),
  DOWN("Down, S"),
  RIGHT("Right, D"),
  CHOOSE("Enter, Space"),
  MARK("F"),
  UNDO("U, Ctrl+Z"),
  REDO("Y, Ctrl+Y, Ctrl+Shift+Z"),
  HINT("H"),
  AUTOPLAY("Shift+H"),
  PAUSE("P"),
  /** Opens the new-game dialog; the key alone deals nothing. */
  NEW_GAME("N, Ctrl+N"),
  RULES("R"),
  THEME("T"),
  MUTE("M"),
  BACK("Esc"),
  SHORTCUTS("F1"),
  FULL_SCREEN("F11"),
  LARGER("Ctrl+Equals"),
  SMALLER("Ctrl+Minus"),
  LIBRARY("Ctrl+L"),
  DAILY("Ctrl+D"),
  RECORDS("Ctrl+R"),
  THEMES("Ctrl+T"),
  PLUGINS("Ctrl+P"),
  SETTINGS("Ctrl+Comma"),
  QUIT("Ctrl+Q");

  private static final MessageBundle TEXTS = MessageBundle.beside(KeyCommand.class);

  private final String defaultKeys;

  KeyCommand(String defaultKeys) {
    this.defaultKeys = defaultKeys;
  }

  /** Its name in the settings file. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Its name for people. */
  public Message title() {
    return TEXTS.message("command." + id());
  }

  /** The way that it points, if it is one of the four that do. */
  public Optional<Direction> direction() {
    return switch (this) {
      case UP, LEFT, DOWN, RIGHT -> Optional.of(Direction.valueOf(name()));
      default -> Optional.empty();
    };
  }

  /** Whether holding its key asks for it again and again. */
  boolean repeats() {
    return direction().isPresent() || this == UNDO || this == REDO;
  }

  List<KeyChord> defaultKeys() {
    return KeyChord.readAll(defaultKeys).orElseThrow();
  }
}
