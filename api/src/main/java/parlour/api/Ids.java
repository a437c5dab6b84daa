package parlour.api;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The rule for ids, which appear in commands, file names and share codes. */
final class Ids {
  private static final int LONGEST = 40;
  private static final int LONGEST_QUOTE = 80;

  private Ids() {}

  static void require(String what, String id) {
    boolean fits =
        !id.isEmpty() && id.length() <= LONGEST && !id.startsWith("-") && !id.endsWith("-");
    for (int i = 0; fits && i < id.length(); i++) {
      char c = id.charAt(i);
      fits = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-';
    }
    if (!fits) {
      throw new IllegalArgumentException(
          quote(id) + " cannot name " + what + ": use 1 to 40 of a-z, 0-9 and inner hyphens");
    }
  }

  /** Input as an error message shows it: in quotes, and cut short if it is long. */
  static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
    String shown = fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
    return "\"" + shown + "\"";
  }

  static <T> List<T> requireDistinct(String what, List<T> items, Function<T, String> id) {
    Set<String> seen = new HashSet<>();
    for (T item : items) {
      if (!seen.add(id.apply(item))) {
        throw new IllegalArgumentException("Two " + what + " are called " + id.apply(item));
      }
    }
    return List.copyOf(items);
  }
}
