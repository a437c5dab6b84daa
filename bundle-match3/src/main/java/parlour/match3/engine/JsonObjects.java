package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the outermost objects of a JSON text without parsing them, so that a slip in one level of a
 * pack does not cost the others.
 */
final class JsonObjects {
  /** An object's text, and the line that it starts on. */
  record Found(String text, int line) {}

  /** A level nests three deep. Far past that, the rest of the text is taken as one bad object. */
  private static final int MAX_DEPTH = 32;

  private JsonObjects() {}

  static List<Found> split(String text) {
    List<Found> found = new ArrayList<>();
    // The brackets that are open, from the current object's brace on.
    StringBuilder open = new StringBuilder();
    int start = 0;
    int startLine = 1;
    int line = 1;
    for (int at = 0; at < text.length(); ) {
      char symbol = text.charAt(at);
      int end = endOfToken(text, at);
      // A level has objects only in its lists. Any other starts the next, after a missing brace.
      if (symbol == '{' && open.length() <= 1) {
        if (!open.isEmpty()) {
          found.add(new Found(text.substring(start, at), startLine));
        }
        open.setLength(0);
        start = at;
        startLine = line;
      }
      if (symbol == '{' || (symbol == '[' && !open.isEmpty())) {
        open.append(symbol);
      } else if (symbol == '}' || symbol == ']') {
        int opener = open.lastIndexOf(symbol == '}' ? "{" : "[");
        open.setLength(opener < 0 ? open.length() : opener);
        if (opener == 0) {
          found.add(new Found(text.substring(start, end), startLine));
        }
      }
      for (; at < end; at++) {
        line += text.charAt(at) == '\n' ? 1 : 0;
      }
      if (open.length() > MAX_DEPTH) {
        break;
      }
    }
    if (!open.isEmpty()) {
      found.add(new Found(text.substring(start), startLine));
    }
    return found;
  }

  /** The end of the comment, string or single character at an index. A line ends any string. */
  private static int endOfToken(String text, int at) {
    if (text.startsWith("/*", at)) {
      int close = text.indexOf("*/", at + 2);
      return close < 0 ? text.length() : close + 2;
    }
    boolean isString = text.charAt(at) == '"';
    if (!isString && !text.startsWith("//", at) && text.charAt(at) != '#') {
      return at + 1;
    }
    int end = at + 1;
    while (end < text.length() && text.charAt(end) != '\n') {
      char symbol = text.charAt(end++);
      if (isString && symbol == '"') {
        break;
      }
      end += isString && symbol == '\\' ? 1 : 0;
    }
    return Math.min(end, text.length());
  }
}
