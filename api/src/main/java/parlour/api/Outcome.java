package parlour.api;

import java.util.NoSuchElementException;

/**
 * A new state, or the reason why there is none.
 *
 * <pre>{@code
 * return moved ? Outcome.of(next) : Outcome.refuse("refused.stuck");
 * }</pre>
 *
 * @param <S> the game's state
 */
public sealed interface Outcome<S> {
  /** It worked, and this is the state now. */
  static <S> Outcome<S> of(S state) {
    return new Accepted<>(state);
  }

  /** It is not allowed, for the reason that {@link Text#of} makes of these arguments. */
  static <S> Outcome<S> refuse(String key, Object... arguments) {
    return new Refused<>(Text.of(key, arguments));
  }

  /**
   * The new state.
   *
   * @throws NoSuchElementException if this is a refusal
   */
  S state();

  /** A deal, position or move that the rules allow. */
  record Accepted<S>(S state) implements Outcome<S> {}

  /** A deal, position or move that the rules do not allow. Nothing changes. */
  record Refused<S>(Text reason) implements Outcome<S> {
    @Override
    public S state() {
      throw new NoSuchElementException("Refused: " + reason);
    }
  }
}
