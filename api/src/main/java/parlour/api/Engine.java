package parlour.api;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A game's rules, as pure functions: no clock, files, threads or mutable statics.
 *
 * <p>The same seed and moves must give the same game on every machine, because saves, undo and
 * replays all work by playing moves again. So take chance from {@link Dice} alone, and bound any
 * search by steps, never by time.
 *
 * @param <S> the state: a record of primitives, strings, enums, records, lists, arrays, {@link
 *     Move}s and {@link Spot}s. The host saves it as JSON, and two states are equal when their JSON
 *     is. Once returned, a state is never changed, nor is any array in it.
 */
@ConsumerType
public interface Engine<S> {
  /** The class of the state, by which the host reads a saved one back. */
  Class<S> stateType();

  /**
   * Starts a game, or refuses options that cannot go together.
   *
   * @param setup a declared mode, with a value in range for each of its options
   */
  Outcome<S> deal(Setup setup, Dice dice);

  /**
   * Lists the legal moves, each once, in an order that depends on the state alone.
   *
   * <p>A game in play lists at least one. A finished one lists none, or only {@link Move.Use} moves
   * such as "keep going", which the result card offers. A mode with a clock lists {@link Move#TICK}
   * while in play. In a mode with no clock, a tick that is the only legal move is played at once:
   * that is how a computer opponent takes its turn.
   *
   * <p>Paths and words cannot all be listed. For strokes, typing and any other {@linkplain
   * Mode#withPartlyListed partly listed} gesture, list examples, and let {@link #play} decide.
   */
  List<Move> moves(S state);

  /**
   * Plays a move. This gets unlisted moves too, of any type and with any spot, and refuses all of
   * those but the legal ones of a partly listed gesture, with a reason that a player can act on.
   */
  Outcome<S> play(S state, Move move, Turn<S> turn);

  /** Says how the game stands. Called after every move, so keep it cheap. */
  Standing standing(S state);

  /**
   * Converts a state that was saved under an older {@linkplain GameInfo#rulesVersion() rules
   * version}.
   *
   * @param json the old state, as the host saved it
   * @return the same position as JSON of today's state type, or empty if it cannot be carried over;
   *     when only rules or deals changed, that is {@code json} itself
   */
  default Optional<String> upgrade(int fromRules, String json) {
    return Optional.empty();
  }
}
