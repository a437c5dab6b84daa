package parlour.host.media.svg;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The style sheets of one SVG file. jsvg's own reader drops a whole sheet at the first rule that it
 * does not know, which paints everything black.
 */
final class CssRules {
  private static final int MAX_COMPARISONS = 2_000_000;
  private static final Pattern MEDIA_THAT_APPLY =
      Pattern.compile("@media (only )?(all|screen)|@media ?\\(prefers-color-scheme: ?light\\)");
  private static final Pattern INTERACTIVE = Pattern.compile(":(hover|focus|active|target)");

  private final Map<String, List<Rule>> byKey = new HashMap<>();
  private int rules;
  private int comparisons;

  /** A property and its value. */
  record Declaration(String property, String value, boolean important) {}

  private record Rule(CssSelector selector, int order, List<Declaration> declarations) {}

  /** Adds a sheet's rules, and tells {@code unsupported} each selector that cannot be applied. */
  void add(String sheet, Consumer<String> unsupported) {
    String css = withoutComments(sheet);
    int start = 0;
    for (int open = css.indexOf('{'); open >= 0; open = css.indexOf('{', start)) {
      String head = css.substring(start, open);
      head = head.substring(Math.max(head.lastIndexOf(';'), head.lastIndexOf('}')) + 1).strip();
      if (MEDIA_THAT_APPLY.matcher(head).matches()) {
        start = open + 1;
        continue;
      }
      int close = endOfBlock(css, open);
      if (!head.startsWith("@")) {
        addRule(head, declarations(css.substring(open + 1, close)), unsupported);
      }
      start = Math.min(css.length(), close + 1);
    }
  }

  /** What the sheets and its {@code style} say of the last of a line of elements, weakest first. */
  List<Declaration> cascade(List<SvgElement> line) {
    SvgElement element = line.get(line.size() - 1);
    List<Declaration> all = new ArrayList<>();
    if (rules > 0) {
      CssSelector.keysOf(element).stream()
          .flatMap(key -> byKey.getOrDefault(key, List.of()).stream())
          .filter(rule -> rule.selector().matches(line, () -> count(1)))
          .sorted(
              Comparator.comparingInt((Rule rule) -> rule.selector().specificity())
                  .thenComparingInt(Rule::order))
          .forEach(rule -> all.addAll(rule.declarations()));
      count(all.size());
    }
    all.addAll(declarations(withoutComments(element.get("style"))));
    all.sort(Comparator.comparing(Declaration::important));
    return all;
  }

  private void addRule(String head, List<Declaration> declarations, Consumer<String> unsupported) {
    for (String text : head.split(",", -1)) {
      CssSelector selector = CssSelector.parse(text).orElse(null);
      if (selector != null) {
        byKey
            .computeIfAbsent(selector.key(), key -> new ArrayList<>())
            .add(new Rule(selector, rules++, declarations));
      } else if (!INTERACTIVE.matcher(text).find()) {
        unsupported.accept(text.strip());
      }
    }
  }

  private void count(int steps) {
    comparisons += steps;
    if (comparisons > MAX_COMPARISONS) {
      throw SvgSource.TEXTS.error("limit.styles");
    }
  }

  private static List<Declaration> declarations(String block) {
    List<Declaration> declarations = new ArrayList<>();
    for (String text : block.split(";", -1)) {
      String[] parts = text.split(":", 2);
      if (parts.length == 2) {
        String name = parts[0].strip();
        String[] value = parts[1].split("!", 2);
        declarations.add(
            new Declaration(
                name.startsWith("--") ? name : name.toLowerCase(Locale.ROOT),
                value[0].strip(),
                value.length == 2));
      }
    }
    return declarations;
  }

  private static int endOfBlock(String css, int open) {
    int depth = 0;
    for (int at = open; at < css.length(); at++) {
      depth += css.charAt(at) == '{' ? 1 : css.charAt(at) == '}' ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return css.length();
  }

  private static String withoutComments(String css) {
    StringBuilder kept = new StringBuilder();
    int start = 0;
    for (int open = css.indexOf("/*"); open >= 0; open = css.indexOf("/*", start)) {
      kept.append(css, start, open);
      int close = css.indexOf("*/", open + 2);
      start = close < 0 ? css.length() : close + 2;
    }
    return kept.append(css, start, css.length()).toString();
  }
}
