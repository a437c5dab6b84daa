package parlour.host.authoring.make;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.host.authoring.source.InstalledBundles.InstalledTheme;

class ThemeIdsTest {
  private static final List<InstalledTheme> INSTALLED =
      List.of(
          new InstalledTheme(Path.of("a"), "meadow", "1.0.0", "", true),
          new InstalledTheme(Path.of("b"), "meadow-2", "1.0.0", "garden", false),
          new InstalledTheme(Path.of("c"), "cats", "1.0.0", "home", false),
          new InstalledTheme(Path.of("d"), "old", "1.0.0", "", false));

  @ParameterizedTest
  @CsvSource({
    "dogs, false, 1.0, home, dogs",
    "cats, false, 1.0, home, cats",
    "cats, false, 1.0, friend, cats-2",
    "cats, true, 1.0, friend, cats-2",
    "cats, true, 1.1, friend, cats",
    "meadow, false, 1.0, garden, meadow-2",
    "meadow, false, 9.0, friend, meadow-3",
    "meadow, true, 9.0, friend, meadow",
    "old, true, 1.0, home, old",
    "old, false, 1.0, home, old-2"
  })
  void onlyAnUpdateTakesAnInstalledThemesId(
      String id, boolean stated, String version, String origin, String chosen) {
    assertThat(ThemeIds.choose(new ThemeIds.IdRequest(id, stated, version, origin), INSTALLED))
        .isEqualTo(chosen);
  }
}
