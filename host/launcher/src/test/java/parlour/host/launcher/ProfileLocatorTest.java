package parlour.host.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileLocatorTest {
  @ParameterizedTest
  @CsvSource({
    "Linux, LANG, C, /me/.local/share/parlour",
    "Linux, XDG_DATA_HOME, /data, /data/parlour",
    "Linux, XDG_DATA_HOME, data, /me/.local/share/parlour",
    "Linux, PARLOUR_HOME, '', /me/.local/share/parlour",
    "Mac OS X, LANG, C, /me/Library/Application Support/Parlour",
    "Windows 11, APPDATA, /roaming, /roaming/Parlour",
    "Windows 11, PARLOUR_HOME, /stick/../games, /games"
  })
  void theProfileIsWhereTheSystemOrThePlayerSays(
      String system, String variable, String value, Path expected) {
    assertThat(ProfileLocator.locate(Map.of("HOME", "/me", variable, value), system))
        .isEqualTo(expected.toAbsolutePath());
  }
}
