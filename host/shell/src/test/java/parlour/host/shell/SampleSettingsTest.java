package parlour.host.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.base.event.Notice;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;
import parlour.host.base.text.Language;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyChord;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.preferences.WindowPreferences;

class SampleSettingsTest {
  @Test
  void theManualsSampleOpensWithoutANotice(@TempDir Path home) throws IOException {
    Files.copy(Path.of("../../docs/sample-settings.json"), home.resolve("settings.json"));
    Notices notices = new Notices();
    List<Notice> told = new ArrayList<>();
    notices.listen(told::add);
    Settings settings = new Settings(new Profile(home, home), notices, new PendingWrites(notices));

    WindowPreferences preferences = new WindowPreferences(settings);
    KeyBindings keys = new KeyBindings(settings, notices);
    WindowBounds window =
        WindowBounds.on(
            List.of(new Rectangle2D(0, 0, 1920, 1080)), settings.get(WindowBounds.WINDOW));

    assertThat(told).isEmpty();
    assertThat(preferences.language().getValue()).isEqualTo(Language.CHINESE);
    assertThat(preferences.scale().getValue()).isEqualTo(125);
    assertThat(preferences.speed().getValue()).isEqualTo(150);
    assertThat(preferences.loudness()).isEqualTo(0.4);
    assertThat(keys.keys(KeyCommand.UP)).map(KeyChord::toString).containsExactly("Up", "Z");
    assertThat(keys.keys(KeyCommand.AUTOPLAY)).isEmpty();
    assertThat(window.bounds()).isEqualTo(new Rectangle2D(80, 60, 1280, 800));
  }
}
