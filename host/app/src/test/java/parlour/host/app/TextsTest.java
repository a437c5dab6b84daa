package parlour.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sweeps the whole source tree for a text that is missing in either language. */
class TextsTest {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d+}");
  private static final Pattern BUNDLE_DECLARATION =
      Pattern.compile(
          "(?m)^ *private static final MessageBundle TEXTS =\\s*MessageBundle\\.beside\\((\\w+)\\.class\\)");
  private static final Pattern USE =
      Pattern.compile(
          "(?<![.\\w]|\\* throw )TEXTS\\s*\\.(?:message|error)\\(\\s*\"([^\"]+)\"\\s*[,)]");

  static Stream<Path> translated() throws IOException {
    // The pipe speaks English alone.
    return sources("texts.properties").stream().filter(file -> !file.getParent().endsWith("pipe"));
  }

  static Stream<Path> sourcesWithTexts() throws IOException {
    return sources(".java").stream().filter(file -> BUNDLE_DECLARATION.matcher(text(file)).find());
  }

  @ParameterizedTest
  @MethodSource("translated")
  void everyTextIsInChineseTooWithTheSameArguments(Path file) throws IOException {
    Properties english = read(file);
    Properties chinese = read(file.resolveSibling("texts_zh.properties"));

    assertThat(keysWithoutSingulars(chinese)).isEqualTo(keysWithoutSingulars(english));
    for (String key : keysWithoutSingulars(english)) {
      assertThat(lastArgument(chinese.getProperty(key)))
          .as(key)
          .isEqualTo(lastArgument(english.getProperty(key)));
    }
  }

  @ParameterizedTest
  @MethodSource("sourcesWithTexts")
  void everyKeyThatTheHostNamesHasAText(Path source) throws IOException {
    String code = text(source);
    String anchor = BUNDLE_DECLARATION.matcher(code).results().findFirst().orElseThrow().group(1);
    String module = source.toString().replaceAll("src.main.java.*", "src/main/resources/");
    String home =
        Pattern.compile("import (parlour[\\w.]+)\\." + anchor + ";|package ([\\w.]+);")
            .matcher(code)
            .results()
            .map(found -> found.group(1) == null ? found.group(2) : found.group(1))
            .reduce((first, last) -> last)
            .orElseThrow();

    assertThat(USE.matcher(code).results().map(use -> use.group(1)))
        .isSubsetOf(
            read(Path.of(module, home.replace('.', '/'), "texts.properties"))
                .stringPropertyNames());
  }

  private static List<Path> sources(String ending) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../.."))) {
      return files
          .filter(file -> file.toString().endsWith(ending))
          .filter(file -> file.toString().matches(".*src.main.*"))
          .toList();
    }
  }

  /** Chinese has no singular forms. */
  private static Set<String> keysWithoutSingulars(Properties texts) {
    return texts.stringPropertyNames().stream()
        .filter(key -> !key.endsWith(".one"))
        .collect(Collectors.toSet());
  }

  /** One language may take a month's name and another its number, but none may invent one. */
  private static Optional<String> lastArgument(String text) {
    return PLACEHOLDER.matcher(text).results().map(MatchResult::group).max(String::compareTo);
  }

  private static Properties read(Path file) throws IOException {
    Properties texts = new Properties();
    try (Reader in = Files.newBufferedReader(file)) {
      texts.load(in);
    }
    return texts;
  }

  private static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
