package parlour.host.art.installed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.host.art.Samples.json;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.sound.sampled.AudioFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.art.Samples;
import parlour.host.art.Theme;
import parlour.host.base.event.Notice;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.ThemeBundles;

class ThemeServiceTest {
  private static final String SOUND = "{'format': 1}";

  @TempDir Path home;
  private final FakeBundles bundles = new FakeBundles();
  private final List<Notice> told = new ArrayList<>();
  private Settings settings;
  private ThemeService service;

  @BeforeEach
  void start() {
    List.of("contrast", "daylight", "midnight").forEach(id -> bundles.put(id, SOUND));
    open();
  }

  @AfterEach
  void stop() {
    service.close();
    settings.flush();
  }

  private void open() {
    Notices notices = new Notices();
    notices.listen(told::add);
    settings = new Settings(new Profile(home, home), notices, new PendingWrites(notices));
    service = new ThemeService(bundles, settings, notices, Runnable::run);
  }

  private void restart() {
    stop();
    open();
  }

  @Test
  void theSystemChoiceFollowsTheDesktopAndRemembersItsLastAnswer() {
    service.setSystemDark(true);
    assertThat(service.current().id()).isEqualTo("daylight");

    service.chooseSystem();
    restart();
    assertThat(service.current().id()).isEqualTo("midnight");
    service.setSystemDark(false);
    assertThat(service.current().id()).isEqualTo("daylight");
    assertThat(told).isEmpty();
  }

  @Test
  void theDefaultComesFirst() {
    assertThat(service.current().id()).isEqualTo("daylight");
    assertThat(service.all()).map(Theme::id).containsExactly("daylight", "contrast", "midnight");
  }

  @Test
  void choicesForAllAndForOneGameAreKept() {
    service.choose(service.require("midnight"));
    service.chooseFor("2048", service.require("contrast"));
    restart();

    assertThat(service.current("2048").id()).isEqualTo("contrast");
    assertThat(service.current("match3").id()).isEqualTo("midnight");
    service.forgetFor("2048");
    assertThat(service.current("2048").id()).isEqualTo("midnight");
  }

  @Test
  void aTemporaryThemeLastsOneRun() {
    service.chooseFor("2048", service.require("contrast"));
    service.useTemporarily(service.require(" Midnight"));
    assertThat(service.current("2048").id()).isEqualTo("midnight");
    restart();

    assertThat(service.current().id()).isEqualTo("daylight");
  }

  @Test
  void anUpdateOfTheThemeInForceIsTold() {
    List<String> seen = new ArrayList<>();
    service.watch(() -> seen.add(service.current().name().toString()));
    bundles.put("daylight", "{'format': 1, 'name': 'Noon'}");

    assertThat(seen).containsExactly("Noon");
  }

  @Test
  void aRemovedThemeGivesWayWithOneNoticeAndMayReturn() {
    service.choose(service.require("midnight"));
    bundles.remove("midnight");

    assertThat(service.current().id()).isEqualTo("daylight");
    assertThat(service.current("2048").id()).isEqualTo("daylight");
    assertThat(told).singleElement().asString().contains("midnight");
    bundles.put("midnight", SOUND);
    assertThat(service.current().id()).isEqualTo("midnight");
  }

  @Test
  void aBrokenThemeGivesWayWithOneNotice() {
    service.choose(service.require("midnight"));
    bundles.put("midnight", "{'format': ");

    assertThat(service.current().id()).isEqualTo("daylight");
    assertThat(service.all()).hasSize(2);
    assertThat(told).singleElement().asString().contains("midnight", "not valid JSON");
    assertThatThrownBy(() -> service.require("midnight")).hasMessageContaining("not valid JSON");
  }

  @Test
  void withNoThemeAtAllThePlainOneServes() {
    List.of("contrast", "daylight", "midnight").forEach(bundles::remove);

    assertThat(service.current("2048")).isEqualTo(Theme.plain());
  }

  @Test
  void aMistypedIdGetsASuggestion() {
    assertThatThrownBy(() -> service.require("midnite"))
        .hasMessageContaining("contrast, daylight, midnight");
    assertThatThrownBy(() -> service.require("daylihgt"))
        .hasMessageContaining("Did you mean \"daylight\"");
  }

  private record Bundle(String id, String fingerprint) implements ThemeBundle {
    @Override
    public String version() {
      return "1.0.0";
    }

    @Override
    public boolean shipped() {
      return false;
    }

    @Override
    public List<String> entries() {
      return List.of("a.wav", "theme.json");
    }

    @Override
    public Optional<byte[]> read(String entry) {
      try {
        return Optional.of(
            entry.equals("a.wav")
                ? Samples.wav(AudioFormat.Encoding.PCM_SIGNED, 16)
                : json(fingerprint));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static final class FakeBundles implements ThemeBundles {
    private final Map<String, ThemeBundle> bundles = new TreeMap<>();
    private final Watchers watchers = new Watchers();

    void put(String id, String json) {
      bundles.put(id, new Bundle(id, json));
      watchers.fire();
    }

    void remove(String id) {
      bundles.remove(id);
      watchers.fire();
    }

    @Override
    public List<ThemeBundle> all() {
      return List.copyOf(bundles.values());
    }

    @Override
    public List<ThemeBundle> await() {
      return all();
    }

    @Override
    public Registration watch(Runnable watcher) {
      return watchers.add(watcher);
    }
  }

  @Test
  void aThemeTakesWhatItLeavesOutFromItsParentAndFollowsItsUpdates() {
    bundles.put(
        "midnight",
        "{'format': 1, 'author': 'Ann', 'corner': 0.3, 'palette': {'background': '#001', 'good': '#0F0'}, 'ranks': ['#F00'], 'games': {'2048': {'pieces': [{}, {}], 'ranks': ['#00F']}}}");
    bundles.put(
        "child",
        "{'format': 1, 'extends': 'midnight', 'author': 'Bo', 'palette': {'accent': 'gold'}, 'pieces': [{}]}");
    Theme child = service.require("child");

    assertThat(
            List.of(child.palette().background(), child.palette().good(), child.palette().accent()))
        .containsExactly(0xFF000011, 0xFF00FF00, 0xFFFFD700);
    assertThat(child.credit().author()).isEqualTo("Bo; Ann");
    assertThat(child.design().corner()).isEqualTo(0.3);
    assertThat(child.design().ranks("2048").get(0).fill()).contains(0xFF0000FF);
    assertThat(child.design().pieces("2048")).as("its own pictures show in every game").hasSize(1);

    bundles.put("midnight", "{'format': 1, 'corner': 0.1}");
    assertThat(service.require("child")).isNotEqualTo(child);
    assertThat(service.require("child").design().corner()).isEqualTo(0.1);
  }

  @Test
  void aMissingOrCircularParentCostsOnlyWhatIsInherited() {
    bundles.put("a", "{'format': 2, 'extends': 'b'}");
    bundles.put("b", "{'format': 2, 'extends': 'a'}");
    bundles.put("orphan", "{'format': 2, 'extends': 'gone', 'corner': 0.2}");

    assertThat(service.all()).hasSize(6);
    assertThat(told).isEmpty();
    service.choose(service.require("orphan"));
    assertThat(service.current().design().corner()).isEqualTo(0.2);
    assertThat(told).singleElement().asString().contains("gone");
  }

  @Test
  void aThemeThatIsNotInUseIsNotWarnedOf() {
    bundles.put("midnight", "{'format': ");
    assertThat(service.all()).hasSize(2);
    assertThat(told).isEmpty();
  }

  @Test
  void aSkinOfPicturesKeepsTheDefaultsSounds() {
    bundles.put("daylight", "{'format': 1, 'sounds': {'win': 'a.wav', 'lose': 'a.wav'}}");
    bundles.put("quiet", "{'format': 2, 'sounds': {'win': false}}");
    bundles.put("released", "{'format': 1, 'sounds': {'win': 'a.wav'}}");

    assertThat(service.require("midnight").sound("win")).isPresent();
    assertThat(service.require("quiet").sound("win")).isEmpty();
    assertThat(service.require("quiet").sound("lose")).isPresent();
    assertThat(service.require("released").sound("lose")).isEmpty();
  }
}
