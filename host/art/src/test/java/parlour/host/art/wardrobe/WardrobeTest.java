package parlour.host.art.wardrobe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.host.art.Samples.json;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.art.Theme;
import parlour.host.core.event.Notice;
import parlour.host.core.event.Notices;
import parlour.host.core.event.Subscription;
import parlour.host.core.event.Watchers;
import parlour.host.core.plugin.ThemeBundle;
import parlour.host.core.plugin.ThemeBundles;
import parlour.host.core.profile.Profile;
import parlour.host.core.settings.Settings;

class WardrobeTest {
  private static final String SOUND = "{'format': 1}";

  @TempDir Path home;
  private final Shelf shelf = new Shelf();
  private final List<Notice> told = new ArrayList<>();
  private Settings settings;
  private Wardrobe wardrobe;

  @BeforeEach
  void start() {
    List.of("contrast", "daylight", "midnight").forEach(id -> shelf.put(id, SOUND));
    open();
  }

  @AfterEach
  void stop() {
    wardrobe.close();
    settings.flush();
  }

  private void open() {
    Notices notices = new Notices();
    notices.listen(told::add);
    settings = new Settings(new Profile(home, home), notices);
    wardrobe = new Wardrobe(shelf, settings, notices, Runnable::run);
  }

  private void restart() {
    stop();
    open();
  }

  @Test
  void theDefaultComesFirst() {
    assertThat(wardrobe.current().id()).isEqualTo("daylight");
    assertThat(wardrobe.all()).map(Theme::id).containsExactly("daylight", "contrast", "midnight");
  }

  @Test
  void choicesForAllAndForOneGameAreKept() {
    wardrobe.choose(wardrobe.require("midnight"));
    wardrobe.chooseFor("2048", wardrobe.require("contrast"));
    restart();

    assertThat(wardrobe.current("2048").id()).isEqualTo("contrast");
    assertThat(wardrobe.current("match3").id()).isEqualTo("midnight");
    wardrobe.forgetFor("2048");
    assertThat(wardrobe.current("2048").id()).isEqualTo("midnight");
  }

  @Test
  void aWornThemeLastsOneRun() {
    wardrobe.chooseFor("2048", wardrobe.require("contrast"));
    wardrobe.wear(wardrobe.require(" Midnight"));
    assertThat(wardrobe.current("2048").id()).isEqualTo("midnight");
    restart();

    assertThat(wardrobe.current().id()).isEqualTo("daylight");
  }

  @Test
  void anUpdateOfTheThemeInForceIsTold() {
    List<String> seen = new ArrayList<>();
    wardrobe.watch(() -> seen.add(wardrobe.current().name().toString()));
    shelf.put("daylight", "{'format': 1, 'name': 'Noon'}");

    assertThat(seen).containsExactly("Noon");
  }

  @Test
  void aRemovedThemeGivesWayWithOneNoticeAndMayReturn() {
    wardrobe.choose(wardrobe.require("midnight"));
    shelf.remove("midnight");

    assertThat(wardrobe.current().id()).isEqualTo("daylight");
    assertThat(wardrobe.current("2048").id()).isEqualTo("daylight");
    assertThat(told).singleElement().asString().contains("midnight");
    shelf.put("midnight", SOUND);
    assertThat(wardrobe.current().id()).isEqualTo("midnight");
  }

  @Test
  void aBrokenThemeGivesWayWithOneNotice() {
    wardrobe.choose(wardrobe.require("midnight"));
    shelf.put("midnight", "{'format': ");

    assertThat(wardrobe.current().id()).isEqualTo("daylight");
    assertThat(wardrobe.all()).hasSize(2);
    assertThat(told).singleElement().asString().contains("midnight", "not valid JSON");
    assertThatThrownBy(() -> wardrobe.require("midnight")).hasMessageContaining("not valid JSON");
  }

  @Test
  void withNoThemeAtAllThePlainOneServes() {
    List.of("contrast", "daylight", "midnight").forEach(shelf::remove);

    assertThat(wardrobe.current("2048")).isEqualTo(Theme.plain());
  }

  @Test
  void aMistypedIdGetsASuggestion() {
    assertThatThrownBy(() -> wardrobe.require("midnite"))
        .hasMessageContaining("contrast, daylight, midnight");
    assertThatThrownBy(() -> wardrobe.require("daylihgt"))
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
      return List.of("theme.json");
    }

    @Override
    public Optional<byte[]> read(String entry) {
      return Optional.of(json(fingerprint));
    }
  }

  private static final class Shelf implements ThemeBundles {
    private final Map<String, ThemeBundle> bundles = new TreeMap<>();
    private final Watchers watchers = new Watchers();

    void put(String id, String json) {
      bundles.put(id, new Bundle(id, json));
      watchers.tell();
    }

    void remove(String id) {
      bundles.remove(id);
      watchers.tell();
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
    public Subscription watch(Runnable watcher) {
      return watchers.add(watcher);
    }
  }
}
