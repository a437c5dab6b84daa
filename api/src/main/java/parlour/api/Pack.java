package parlour.api;

import java.util.List;

/**
 * The levels that a {@link PackReader} found in a file.
 *
 * @param levels in the file's order, bad ones too, so that each keeps its number
 * @param title the pack's name, or the empty string for that of its file
 * @param author who made it, or the empty string
 */
public record Pack(List<PackLevel> levels, String title, String author) {
  /** The host refuses a pack with more levels, so a reader need not check them. */
  public static final int MAX_LEVELS = 20_000;

  public Pack {
    levels = List.copyOf(levels);
  }

  /** A pack with no title or author. */
  public static Pack of(List<PackLevel> levels) {
    return new Pack(levels, "", "");
  }

  /** A copy with a title. */
  public Pack withTitle(String title) {
    return new Pack(levels, title, author);
  }

  /** A copy with an author. */
  public Pack withAuthor(String author) {
    return new Pack(levels, title, author);
  }
}
