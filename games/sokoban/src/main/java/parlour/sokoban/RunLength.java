package parlour.sokoban;

import java.util.ArrayDeque;
import java.util.Deque;
import parlour.api.Text;

/** Expands run-length text, where {@code 3#} is {@code ###} and {@code 2(lr)} is {@code lrlr}. */
final class RunLength {
  /** A group that is open: where it starts in the output, and how often it is to stand there. */
  private record Group(int start, int times) {}

  private RunLength() {}

  /**
   * The text in full.
   *
   * @throws BadInputException if a count or a bracket stands alone, or with {@code tooLong} if it
   *     comes to more than {@code maxLength} characters
   */
  static String expand(String text, int maxLength, Text tooLong) throws BadInputException {
    StringBuilder full = new StringBuilder();
    Deque<Group> groups = new ArrayDeque<>();
    int count = -1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        count = Math.min(maxLength + 1, Math.max(count, 0) * 10 + c - '0');
        continue;
      }
      if (count < 0 && c != '(' && c != ')' && full.length() < maxLength) {
        full.append(c);
        continue;
      }
      if (count == 0 || (c == ')' && (groups.isEmpty() || count > 0))) {
        throw new BadInputException(Text.of("run-length"));
      }
      Group group = c == ')' ? groups.pop() : new Group(full.length(), Math.max(count, 1));
      count = -1;
      if (c == '(') {
        groups.push(group);
        continue;
      }
      if (c != ')') {
        full.append(c);
      }
      if (group.start() + (long) (full.length() - group.start()) * group.times() > maxLength) {
        throw new BadInputException(tooLong);
      }
      if (group.times() > 1) {
        full.append(full.substring(group.start()).repeat(group.times() - 1));
      }
    }
    if (count >= 0 || !groups.isEmpty()) {
      throw new BadInputException(Text.of("run-length"));
    }
    return full.toString();
  }
}
