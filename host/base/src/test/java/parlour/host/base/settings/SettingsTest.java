package parlour.host.base.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Language;

class SettingsTest {
  private static final Setting<Integer> SCALE = Setting.number("scale", 75, 200, 100);
  private static final Setting<Boolean> MUTE = Setting.toggle("mute", false);
  private static final Setting<String> THEME = Setting.text("theme", "");

  @TempDir Path home;
  private final List<String> notices = new ArrayList<>();

  @Test
  void aValueThatAnotherProcessWroteIsSeenOnReloading() {
    Settings window = open();
    Settings command = open();
    command.set(THEME, "ink");
    command.flush();

    assertThat(window.get(THEME)).isEmpty();
    assertThat(window.reload(THEME)).isEqualTo("ink");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "GBK"})
  void aFileIsReadAsPeopleSaveIt(Charset charset) throws IOException {
    String typed =
        "// mine\r\n{ \"scale\": \"125%\", /* loud */ \"mute\": \"On\",\r\n \"theme\": \"你好 // ,}\", \"language\": \"ＺＨ\", }";
    Files.writeString(file(), typed, charset);

    Settings settings = open();
    assertThat(settings.get(SCALE)).isEqualTo(125);
    assertThat(settings.get(MUTE)).isTrue();
    assertThat(settings.get(THEME)).isEqualTo("你好 // ,}");
    assertThat(settings.language()).isEqualTo(Language.CHINESE);
    assertThat(notices).isEmpty();
  }

  @Test
  void aBadValueFallsBackAloneWithOneNotice() throws IOException {
    Files.writeString(file(), "{\"scale\": 900, \"mute\": true}");
    Settings settings = open();

    assertThat(List.of(settings.get(SCALE), settings.get(SCALE))).containsOnly(100);
    assertThat(settings.get(MUTE)).isTrue();
    assertThat(notices)
        .containsExactly(
            "The setting \"scale\" is 900, but should be a whole number from 75 to 200. Its default is in use.");
  }

  @Test
  void aChangeKeepsWhatWasEditedMeanwhile() throws IOException {
    Settings settings = open();
    Files.writeString(file(), "{\"scale\": 150, \"unknown\": [1]}");
    settings.set(MUTE, true);
    settings.flush();

    assertThat(open().get(SCALE)).isEqualTo(150);
    assertThat(open().get(MUTE)).isTrue();
    assertThat(file()).content().contains("\"format\": 1", "unknown");
  }

  @Test
  void aBrokenFileIsNamedAndKeptAside() throws IOException {
    String broken = "{\n\"scale\": 150\n\"mute\": true}";
    Files.writeString(file(), broken);
    Settings settings = open();
    settings.set(MUTE, true);
    settings.flush();

    assertThat(notices.get(0)).contains("near line 3");
    assertThat(home.toFile().listFiles((folder, name) -> name.contains("damaged"))[0])
        .hasContent(broken);
  }

  @Test
  void keysAreReadInAnySpellingAndUnknownOnesAreNamed() throws IOException {
    Files.writeString(file(), "{\"Language\": \"zh\", \" MUTE\": true, \"scael\": 150, \"x\": 1}");
    Settings settings = open();
    assertThat(settings.language()).isEqualTo(Language.CHINESE);
    assertThat(notices)
        .containsExactly(
            "The setting \"scael\" is unknown, and is ignored. Did you mean \"scale\"?",
            "The setting \"x\" is unknown, and is ignored.");

    settings.set(MUTE, false);
    settings.flush();
    assertThat(file()).content().contains("\"mute\": false", "scael").doesNotContain("MUTE");
  }

  @Test
  void aChangeThatCouldNotBeWrittenIsWrittenLater() throws IOException {
    Settings settings = open();
    Files.createDirectory(file());
    settings.set(MUTE, true);
    settings.flush();
    Files.delete(file());
    settings.flush();

    assertThat(open().get(MUTE)).isTrue();
    assertThat(notices)
        .hasSize(2)
        .last()
        .isEqualTo("Everything is being saved again, and nothing was lost.");
  }

  @Test
  void aNewerFileIsLeftAlone() throws IOException {
    Files.writeString(file(), "{\"format\": 2}");
    Settings settings = open();
    settings.set(MUTE, true);
    settings.flush();

    assertThat(settings.get(MUTE)).isTrue();
    assertThat(file()).hasContent("{\"format\": 2}");
    assertThat(notices).singleElement().asString().contains("newer Parlour");
  }

  private Path file() {
    return home.resolve("settings.json");
  }

  private Settings open() {
    Notices board = new Notices();
    board.listen(notice -> notices.add(notice.message().toString()));
    return new Settings(new Profile(home, home), board, new PendingWrites(board));
  }
}
