package parlour.host.media.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A CSS selector of types, classes, ids, attributes and {@code :root}, joined by the descendant and
 * child combinators.
 *
 * @param steps its simple selectors and combinators, from left to right
 */
record CssSelector(List<String> steps) {
  private static final int MAX_STEPS = 32;
  private static final Pattern STEP =
      Pattern.compile(
          "\\s*+>\\s*+|\\s++|\\*|:root|[.#]?[-\\w\\P{ASCII}]++|\\[[-\\w]++(=[^\\]]*+)?]");

  /** The selector, unless it uses anything else. */
  static Optional<CssSelector> parse(String text) {
    List<String> steps = new ArrayList<>();
    Matcher step = STEP.matcher(text.strip());
    while (steps.size() < MAX_STEPS && step.lookingAt()) {
      steps.add(step.group().strip());
      step.region(step.end(), step.regionEnd());
    }
    return step.regionStart() == step.regionEnd() && !steps.isEmpty()
        ? Optional.of(new CssSelector(steps))
        : Optional.empty();
  }

  /** The names under which rules that may match an element are filed. */
  static List<String> keysOf(SvgElement element) {
    List<String> keys = new ArrayList<>(List.of("*", element.name(), "#" + element.get("id")));
    for (String name : element.get("class").strip().split("\\s+", MAX_STEPS)) {
      keys.add("." + name);
    }
    return keys;
  }

  /** The name under which it is filed: one of the {@link #keysOf} each element that it matches. */
  String key() {
    String last = steps.get(steps.size() - 1);
    return last.startsWith("[") || last.startsWith(":") ? "*" : last;
  }

  int specificity() {
    int sum = 0;
    for (String step : steps) {
      sum +=
          switch (step.isEmpty() ? '>' : step.charAt(0)) {
            case '>', '*' -> 0;
            case '#' -> MAX_STEPS * MAX_STEPS;
            case '.', '[', ':' -> MAX_STEPS;
            default -> 1;
          };
    }
    return sum;
  }

  /**
   * Whether it selects the last of a line of elements that starts at the root.
   *
   * @param meter runs at each comparison, and may throw to end a search that goes on too long
   */
  boolean matches(List<SvgElement> line, Runnable meter) {
    return matches(steps.size() - 1, line, line.size() - 1, meter);
  }

  private boolean matches(int at, List<SvgElement> line, int depth, Runnable meter) {
    meter.run();
    if (at < 0 || depth < 0) {
      return depth >= 0;
    }
    String step = steps.get(at);
    if (step.equals(">") || step.isEmpty()) {
      return matches(at - 1, line, depth - 1, meter)
          || (step.isEmpty() && matches(at, line, depth - 1, meter));
    }
    return selects(step, line.get(depth), depth) && matches(at - 1, line, depth, meter);
  }

  private static boolean selects(String step, SvgElement element, int depth) {
    if (step.startsWith("[")) {
      String[] test = step.substring(1, step.length() - 1).split("=", 2);
      return test.length == 1
          ? element.attributes().containsKey(test[0])
          : element.get(test[0]).equals(test[1].replaceAll("[\"']", ""));
    }
    return step.equals(":root") ? depth == 0 : keysOf(element).contains(step);
  }
}
