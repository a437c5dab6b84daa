package parlour.host.shell.appearance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DarkModeProbeTest {
  /** The tool whose command line ends with {@code asked} answers, and all others are missing. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "Linux|appearance color-scheme|(<<uint32 1>>,)|true",
        "Linux|appearance color-scheme|(<<uint32 2>>,)|false",
        "Linux|interface color-scheme|'prefer-dark'|true",
        "Linux|interface color-scheme|'default'|false",
        "Linux|gtk-theme|'Mint-Y-Dark'|true",
        "Linux|nothing|dark|false",
        "Mac OS X|AppleInterfaceStyle|Dark|true",
        "Mac OS X|nothing|Dark|false",
        "Windows 11|AppsUseLightTheme|AppsUseLightTheme REG_DWORD 0x0|true",
        "Windows 11|AppsUseLightTheme|AppsUseLightTheme REG_DWORD 0x1|false"
      })
  void eachSystemsAnswerIsUnderstood(String system, String asked, String answer, boolean dark) {
    DarkModeProbe probe =
        new DarkModeProbe(
            system,
            Map.of("DBUS_SESSION_BUS_ADDRESS", "any"),
            line -> line.endsWith(asked) ? answer : "");

    assertThat(probe.isDark()).isEqualTo(dark);
  }
}
