package parlour.host.shell.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.base.event.Notice;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;

class KeyBindingsTest {
  private final Notices notices = new Notices();
  private final List<Notice> told = new ArrayList<>();
  private Profile profile;
  private Settings settings;

  @BeforeEach
  void openAnEmptyProfile(@TempDir Path home) {
    notices.listen(told::add);
    profile = new Profile(home, home);
    settings = new Settings(profile, notices, new PendingWrites(notices));
  }

  @AfterEach
  void finishSaving() {
    settings.flush();
  }

  @Test
  void noTwoCommandsShareAKeyAtFirst() {
    assertThat(Stream.of(KeyCommand.values()).flatMap(command -> command.defaultKeys().stream()))
        .doesNotHaveDuplicates();
  }

  @Test
  void theAzertyLettersLastUntilTheNextStart() {
    new KeyBindings(settings, notices).use(KeyBindings.LetterPreset.ZQSD);
    settings.flush();

    KeyBindings later =
        new KeyBindings(new Settings(profile, notices, new PendingWrites(notices)), notices);

    assertThat(later.command(bare(KeyCode.Q))).contains(KeyCommand.LEFT);
    assertThat(later.command(bare(KeyCode.LEFT))).contains(KeyCommand.LEFT);
    assertThat(later.command(bare(KeyCode.A))).isEmpty();
  }

  @Test
  void aKeyIsTakenFromTheCommandThatHadIt() {
    new KeyBindings(settings, notices).bind(KeyCommand.MARK, List.of(bare(KeyCode.H)));

    assertThat(settings.get(KeyBindings.KEYS)).isEqualTo(Map.of("mark", "H", "hint", ""));
  }

  @Test
  void aBadLineFallsBackAloneWithANotice() {
    settings.set(KeyBindings.KEYS, Map.of("undo", "Hyper+Z", "hint", "1", "fly", "G", "Mark", "X"));

    KeyBindings keys = new KeyBindings(settings, notices);

    assertThat(keys.keys(KeyCommand.UNDO)).isEqualTo(KeyCommand.UNDO.defaultKeys());
    assertThat(keys.keys(KeyCommand.HINT)).isEqualTo(KeyCommand.HINT.defaultKeys());
    assertThat(keys.keys(KeyCommand.MARK)).containsExactly(bare(KeyCode.X));
    assertThat(told).hasSize(3);
  }

  @Test
  void keysAreReadAsPeopleTypeThem() {
    assertThat(KeyChord.readAll(" cmd + SHIFT+z，escape,page up, ←,"))
        .isPresent()
        .isEqualTo(KeyChord.readAll("Ctrl+Shift+Z, Esc, Page Up, Left"));
  }

  @Test
  void everyKeyThatCanBeBoundIsReadBackAsItself() {
    for (KeyCode code : KeyCode.values()) {
      KeyChord key = new KeyChord(code, true, false, true);
      if (key.isBindable()) {
        assertThat(KeyChord.readAll(key.toString())).contains(List.of(key));
      }
    }
  }

  @Test
  void whateverIsReadFromRubbishCanBeWrittenAndReadAgain() {
    List<String> scraps =
        List.of("ctrl", "Shift", "+", "+", ",", " ", "z", "F1", "1", "İ", "←", "=", "\t", "up");
    Random random = new Random(1);
    for (int round = 0; round < 2_000 * Integer.getInteger("fuzz", 1); round++) {
      String typed =
          random
              .ints(random.nextInt(6), 0, scraps.size())
              .mapToObj(scraps::get)
              .collect(Collectors.joining());
      KeyChord.readAll(typed)
          .orElse(List.of())
          .forEach(
              key -> assertThat(KeyChord.readAll(key.toString())).as(typed).contains(List.of(key)));
    }
  }

  private static KeyChord bare(KeyCode code) {
    return new KeyChord(code, false, false, false);
  }
}
