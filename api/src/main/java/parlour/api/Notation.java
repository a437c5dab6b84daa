package parlour.api;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * A position as a person types it, for {@code --position} and the pipe.
 *
 * @param <S> the game's state
 */
@ConsumerType
public interface Notation<S> {
  /** Writes the position on one line, so that {@link #read} gives the same board back. */
  String write(S state);

  /**
   * Starts a game from a typed position, or refuses with what is wrong and where.
   *
   * <p>Be generous: take any letter case, extra spaces and line breaks. The position sets the
   * board's size, whatever the options say, and play starts at the mode's opening score.
   *
   * @param position at most 65,536 characters, with full-width forms and odd spaces made plain
   */
  Outcome<S> read(String position, Setup setup);
}
