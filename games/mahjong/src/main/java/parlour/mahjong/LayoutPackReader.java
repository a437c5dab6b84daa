package parlour.mahjong;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Setup;
import parlour.api.Spot;

/** Reads a {@code .layout} file as a pack. Files that are joined end to end give a level each. */
final class LayoutPackReader implements PackReader<Table> {
  @Override
  public String mode() {
    return Mahjong.MODE;
  }

  @Override
  public List<String> extensions() {
    return List.of("layout");
  }

  @Override
  public Outcome<Pack> read(String text) {
    List<String> lines = text.replace("\uFEFF", "").lines().toList();
    int[] headers = IntStream.range(0, lines.size()).filter(i -> isHeader(lines.get(i))).toArray();
    List<PackLevel> levels = new ArrayList<>();
    for (int i = 0; i < headers.length; i++) {
      int end = i + 1 < headers.length ? headers[i + 1] : lines.size();
      levels.add(level(lines.subList(headers[i], end), headers[i] + 1));
    }
    return levels.isEmpty() ? Outcome.refuse("input.no-layout") : Outcome.of(Pack.of(levels));
  }

  /** A level's text is its spots, such as {@code 0,0,0 2,0,0}. */
  @Override
  public Outcome<Table> deal(String level, Setup setup, Dice dice) {
    try {
      List<Spot> spots = new ArrayList<>();
      for (String word : level.split(" ", -1)) {
        spots.add(Spots.parse(word));
      }
      Spots.requireLegal(spots);
      return Rules.deal(spots.stream().sorted(Spots.BOTTOM_UP).toList(), dice);
    } catch (BadInputException e) {
      return e.refusal();
    }
  }

  private static boolean isHeader(String line) {
    return line.strip().toLowerCase(Locale.ROOT).startsWith(LayoutReader.HEADER);
  }

  private static PackLevel level(List<String> lines, int firstLine) {
    String title = comment(lines, "name|title");
    String author = comment(lines, "by|author");
    try {
      return new PackLevel(
          write(LayoutReader.read(lines, firstLine)), firstLine, title, author, Optional.empty());
    } catch (BadInputException e) {
      return new PackLevel("", firstLine, title, author, Optional.of(e.reason()));
    }
  }

  /** With no margin, so that records outlast a change of the board's size. */
  private static String write(List<Spot> spots) {
    int left = spots.stream().mapToInt(Spots::x).min().orElseThrow();
    int top = spots.stream().mapToInt(Spots::y).min().orElseThrow();
    return spots.stream()
        .map(
            spot ->
                Spot.of(Spots.x(spot) - left, Spots.y(spot) - top, Spots.layer(spot)).toString())
        .collect(Collectors.joining(" "));
  }

  /** The value in a comment such as {@code # name: Turtle}. */
  private static String comment(List<String> lines, String keys) {
    Pattern pattern = Pattern.compile("(?i)\\s*+#\\s*+(?:" + keys + ")\\s*+[:=](.*)");
    return lines.stream()
        .filter(line -> line.contains("#"))
        .map(pattern::matcher)
        .filter(Matcher::matches)
        .map(found -> found.group(1).strip())
        .findFirst()
        .orElse("");
  }
}
