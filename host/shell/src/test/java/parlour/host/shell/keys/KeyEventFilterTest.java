package parlour.host.shell.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;

/** The codes and texts are those that JavaFX reports on X11 under each layout. */
class KeyEventFilterTest {
  private Settings settings;
  private KeyBindings keys;
  private KeyEventFilter filter;

  @BeforeEach
  void openAnEmptyProfile(@TempDir Path home) {
    settings =
        new Settings(new Profile(home, home), new Notices(), new PendingWrites(new Notices()));
    keys = new KeyBindings(settings, new Notices());
    filter = new KeyEventFilter(keys, Locale.ENGLISH);
  }

  @AfterEach
  void finishSaving() {
    settings.flush();
  }

  /** Each row has the keys at W, A, S, D, U, and then what Z, Shift+H and Shift+Z type. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "цфывгяРЯ",
        "цфівгяРЯ",
        "ςασδθζΗΖ",
        "'שדגוזHZ",
        "صشسيعئأ~",
        "صشسیعظآك",
        "წასდუზHძ"
      })
  void lettersWorkOnEveryLayout(String typed) {
    List<String> modifiers = List.of("", "", "", "", "", "Ctrl", "Shift", "Ctrl Shift");

    assertThat(
            IntStream.range(0, typed.length())
                .mapToObj(
                    i ->
                        tap(
                            modifiers.get(i),
                            typed.charAt(i) == '\'' ? KeyCode.QUOTE : KeyCode.UNDEFINED,
                            typed.substring(i, i + 1))))
        .containsExactly("up", "left", "down", "right", "undo", "undo", "autoplay", "redo");
  }

  /** Each row has the keys at W, A, S, D and U. */
  @ParameterizedTest
  @CsvSource({"bg, уьяак", "sr, њасду", "mk, њасду", "mn, цйыбг", "hi, ैोे्ह"})
  void theSystemsLanguageTellsLayoutsOfOneScriptApart(String language, String typed) {
    filter = new KeyEventFilter(keys, Locale.forLanguageTag(language));

    assertThat(typed.chars().mapToObj(c -> tap("", KeyCode.UNDEFINED, Character.toString(c))))
        .containsExactly("up", "left", "down", "right", "undo");
  }

  @Test
  void punctuationStandsForQAndWOnlyWhereTheLayoutHasItThere() {
    assertThat(tap("Ctrl", KeyCode.SLASH, "/")).isEmpty();
    tap("", KeyCode.UNDEFINED, "ש");
    assertThat(tap("Ctrl", KeyCode.SLASH, "/")).isEqualTo("quit");
    tap("", KeyCode.A, "a");
    assertThat(tap("Ctrl", KeyCode.SLASH, "/")).isEmpty();
    assertThat(tap("", KeyCode.QUOTE, "'")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Ctrl, PLUS, +, larger",
    "Ctrl, ADD, '', larger",
    "Ctrl Shift, EQUALS, +, larger",
    "Ctrl Shift, DIGIT0, =, larger",
    "Ctrl Shift, DIGIT1, +, larger",
    "Ctrl, SUBTRACT, -, smaller",
    "Ctrl Shift, MINUS, _, smaller",
    "Ctrl, UNDEFINED, б, settings",
    "Ctrl Shift, SLASH, ',', settings",
    "'', ADD, +, ''"
  })
  void punctuationTakesItsShiftedAndKeypadForms(
      String modifiers, KeyCode code, String text, String command) {
    assertThat(tap(modifiers, code, text)).isEqualTo(command);
  }

  @ParameterizedTest
  @CsvSource({
    "M, 1",
    "T, 1",
    "F11, 1",
    "ENTER, 1",
    "DIGIT1, 1",
    "W, 5",
    "LEFT, 5",
    "U, 5",
    "TAB, 5"
  })
  void aHeldKeyRepeatsOnlyWhereThatIsWanted(KeyCode code, int passed) {
    KeyEvent press = event(KeyEvent.KEY_PRESSED, "", code, "");

    assertThat(Stream.generate(() -> filter.filter(press)).limit(5).flatMap(Optional::stream))
        .hasSize(passed);
    filter.filter(event(KeyEvent.KEY_RELEASED, "", code, ""));
    assertThat(filter.filter(press)).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ß", "ü", "ж", "²", "µ", "+"})
  void aKeyWithNoCodeCanBeBoundAndIsRemembered(String character) {
    KeyChord key =
        KeyChord.pressedIn(event(KeyEvent.KEY_PRESSED, "", KeyCode.UNDEFINED, character));
    assertThat(key.isBindable()).isTrue();
    keys.bind(KeyCommand.HINT, List.of(key));

    keys = new KeyBindings(settings, new Notices());

    assertThat(tap("", KeyCode.UNDEFINED, character)).isEqualTo("hint");
    assertThat(keys.keys(KeyCommand.HINT)).map(KeyChord::displayName).containsExactly(character);
  }

  /** Presses and releases a key, and gives the id of its command. */
  private String tap(String modifiers, KeyCode code, String text) {
    Optional<KeyEvent> pressed = filter.filter(event(KeyEvent.KEY_PRESSED, modifiers, code, text));
    filter.filter(event(KeyEvent.KEY_RELEASED, modifiers, code, text));
    return pressed.flatMap(keys::command).map(KeyCommand::id).orElse("");
  }

  private static KeyEvent event(
      EventType<KeyEvent> type, String modifiers, KeyCode code, String text) {
    return new KeyEvent(
        type,
        "",
        text,
        code,
        modifiers.contains("Shift"),
        modifiers.contains("Ctrl"),
        false,
        false);
  }
}
