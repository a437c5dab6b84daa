package parlour.host.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One command that a page of the manual shows in a code block, or a share code that it quotes. */
record ManualExample(Path page, List<String> arguments) {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```\\w*$(.*?)^```$");
  private static final Pattern COMMAND = Pattern.compile("(?m)^(?:\\$ )?(?:\\./)?parlour( .*)?$");
  private static final Pattern SHARE_CODE =
      Pattern.compile("`([a-z0-9-]+\\.[a-z0-9=.-]+\\.[0-9A-Z]{5,})`");
  private static final Pattern WORD = Pattern.compile("#.*|\"([^\"]*)\"|'([^']*)'|(\\S+)");

  /** The examples of a page, commands first, each in the page's order. */
  static List<ManualExample> on(Path page) throws IOException {
    String text = Files.readString(page).replace("\\\n", " ");
    Stream<List<String>> commands =
        BLOCK
            .matcher(text)
            .results()
            .flatMap(block -> COMMAND.matcher(block.group(1)).results())
            .map(command -> words(Objects.toString(command.group(1), "")));
    Stream<List<String>> codes =
        SHARE_CODE.matcher(text).results().map(code -> List.of("open", code.group(1)));
    return Stream.concat(commands, codes).map(words -> new ManualExample(page, words)).toList();
  }

  /**
   * Whether it can be typed as it stands: it has no placeholder, and needs no server, no checkout
   * and no other program's files.
   */
  boolean isRunnable() {
    return arguments.stream()
        .noneMatch(
            word ->
                word.matches(
                    "FILE|FOLDER|ID|ADDRESS|GAME|THEME|https?://.*|/usr/.*|bench|package|pipe"));
  }

  /** The same with less to compute, where an option says how much. */
  List<String> shortened() {
    List<String> words = new ArrayList<>(arguments);
    if (words.contains("simulate")) {
      set(words, "--games", "1");
      set(words, "--millis", "1");
      set(words, "--max-moves", "5");
    } else if (words.contains("check")) {
      set(words, "--positions", "5");
    }
    return words;
  }

  @Override
  public String toString() {
    return page.getFileName() + ": parlour " + String.join(" ", arguments);
  }

  private static void set(List<String> words, String option, String value) {
    if (words.contains(option)) {
      words.set(words.indexOf(option) + 1, value);
    } else {
      words.addAll(List.of(option, value));
    }
  }

  private static List<String> words(String line) {
    return WORD.matcher(line).results().flatMap(ManualExample::unquoted).toList();
  }

  private static Stream<String> unquoted(MatchResult word) {
    return Stream.of(word.group(1), word.group(2), word.group(3)).filter(Objects::nonNull);
  }
}
