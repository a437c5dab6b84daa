package parlour.api;

import java.util.Optional;

/**
 * One level of a {@link Pack}.
 *
 * <pre>{@code
 * PackLevel.of(rows, 14).withTitle("The long hall")
 * PackLevel.of(rows, 31).withProblem(Text.of("level.no-player"))
 * }</pre>
 *
 * @param text all that {@link PackReader#deal} needs, in at most 65,536 characters. Records belong
 *     to this text, so leave titles, comments and other differences that do not count out of it.
 * @param line where it starts in the file, from 1
 * @param title its name, or the empty string
 * @param author who made it, or the empty string for the pack's author
 * @param problem why it cannot be played
 */
public record PackLevel(
    String text, int line, String title, String author, Optional<Text> problem) {
  public PackLevel {
    if (line < 1) {
      throw new IllegalArgumentException("Lines are counted from 1, not " + line);
    }
  }

  /** A level with no title or author. */
  public static PackLevel of(String text, int line) {
    return new PackLevel(text, line, "", "", Optional.empty());
  }

  /** A copy with a title. */
  public PackLevel withTitle(String title) {
    return new PackLevel(text, line, title, author, problem);
  }

  /** A copy with an author. */
  public PackLevel withAuthor(String author) {
    return new PackLevel(text, line, title, author, problem);
  }

  /** A copy that cannot be played, for this reason. */
  public PackLevel withProblem(Text problem) {
    return new PackLevel(text, line, title, author, Optional.of(problem));
  }
}
