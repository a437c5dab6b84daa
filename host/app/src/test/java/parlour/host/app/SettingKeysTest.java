package parlour.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.host.base.settings.SettingKeys;

class SettingKeysTest {
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?:\\bSetting\\.(?:toggle|number|choice|text|list|map)|new Setting<>)\\(\\s*\"(\\w+)\"");

  @Test
  void theKnownKeysAreThoseThatTheHostDeclares() throws IOException {
    Set<String> declared = new TreeSet<>(Set.of("format"));
    try (Stream<Path> files = Files.walk(Path.of(".."))) {
      for (Path file :
          files.filter(each -> each.toString().matches(".*src.main.*\\.java")).toList()) {
        DECLARATION
            .matcher(Files.readString(file))
            .results()
            .forEach(found -> declared.add(found.group(1)));
      }
    }

    assertThat(SettingKeys.ALL).containsExactlyInAnyOrderElementsOf(declared);
  }
}
