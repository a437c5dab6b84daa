package parlour.api;

import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Draws the board for a move that the player is about to make: a ghost piece, a line of aim, or a
 * stroke so far. A pure function, like a {@link Renderer}.
 *
 * <pre>{@code
 * (board, move) -> move instanceof Move.Tap tap && board.isFree(tap.spot())
 *     ? Optional.of(drawWithGhost(board, tap.spot()))
 *     : Optional.empty()
 * }</pre>
 *
 * @param <S> the game's state
 */
@ConsumerType
@FunctionalInterface
public interface Previewer<S> {
  /**
   * Describes the whole board, or gives nothing to leave it as it is. Called whenever the pointer
   * or the cursor comes to another spot, so keep it cheap, and give no secret away.
   *
   * @param move which may be illegal: the {@link Move.Stroke} so far, the {@link Move.UseAt} that
   *     is being aimed, or else, whatever the mode's gestures, a {@link Move.Tap} on the spot under
   *     the pointer or the cursor. With a {@link Keypad} that has a cursor, only the cursor counts.
   */
  Optional<Scene> preview(S state, Move move);
}
