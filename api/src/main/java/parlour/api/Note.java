package parlour.api;

import java.util.Optional;

/**
 * A line in the panel beside the board, such as a recent clear.
 *
 * @param text the line
 * @param look a small picture before it
 */
public record Note(Text text, Optional<Look> look) {
  /** A line of words. */
  public static Note of(Text text) {
    return new Note(text, Optional.empty());
  }

  /** A line with a picture before it. */
  public static Note of(Look look, Text text) {
    return new Note(text, Optional.of(look));
  }
}
