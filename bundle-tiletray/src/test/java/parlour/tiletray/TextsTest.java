package parlour.tiletray;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class TextsTest {
  private static final Pattern ARGUMENT = Pattern.compile("\\{\\d}");

  @Test
  void chineseHasEveryTextWithTheSameArguments() throws IOException {
    Properties english = load("texts.properties");
    Properties chinese = load("texts_zh.properties");
    assertThat(chinese.keySet()).isEqualTo(english.keySet());
    for (String key : english.stringPropertyNames()) {
      assertThat(arguments(chinese, key)).as(key).isEqualTo(arguments(english, key));
    }
  }

  @Test
  void everyLevelHasAName() throws IOException {
    Properties english = load("texts.properties");
    assertThat(Game.journey())
        .allSatisfy(
            level -> assertThat(english).containsKey("mode.journey.level." + level.level()));
  }

  private static List<String> arguments(Properties texts, String key) {
    return ARGUMENT
        .matcher(texts.getProperty(key))
        .results()
        .map(MatchResult::group)
        .sorted()
        .toList();
  }

  private static Properties load(String name) throws IOException {
    try (Reader reader = new InputStreamReader(TileTray.class.getResourceAsStream(name), UTF_8)) {
      Properties texts = new Properties();
      texts.load(reader);
      return texts;
    }
  }
}
