package parlour.api;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A run of moves as a game's players write it, such as Sokoban's {@code lluRRd}. The table then
 * offers to copy the moves so far, and to paste moves and play them. Both functions are pure.
 *
 * @param <S> the game's state
 */
@ConsumerType
public interface SolutionNotation<S> {
  /** Writes legal moves that were played from {@code start}. */
  String write(S start, List<Move> moves);

  /**
   * Reads moves to play from {@code state}, or refuses with what is wrong and where. The host plays
   * them until one is refused, and counts them as help.
   *
   * @param text at most 65,536 characters
   */
  Outcome<List<Move>> read(S state, String text);
}
