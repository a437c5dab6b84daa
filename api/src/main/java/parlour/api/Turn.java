package parlour.api;

import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What the host lends an {@link Engine} for the length of one move.
 *
 * @param <S> the game's state
 */
@ProviderType
public interface Turn<S> {
  /** This move's dice. Undoing the move and playing it again rolls the same numbers. */
  Dice dice();

  /**
   * Shows a picture on the way to the move's result, animated by the script for {@code cue}.
   *
   * <pre>{@code
   * turn.beat("slide", () -> withTilesStackedBeforeMerging());
   * }</pre>
   *
   * <p>A beat is only drawn, and {@linkplain Mode#withCountersOnBeats counted} if the mode asks for
   * that, so it need not be a legal position. A refused move may have beats too. After the last
   * beat the host shows the resulting state with its own cue, {@code move}.
   *
   * @param between called before this method returns, or never when nobody is watching; so it may
   *     read scratch data that the engine changes afterwards, and must not roll the dice
   */
  void beat(String cue, Supplier<S> between);

  /** A turn that nobody watches, for tests and advisors. */
  static <S> Turn<S> unwatched(Dice dice) {
    return new Turn<>() {
      @Override
      public Dice dice() {
        return dice;
      }

      @Override
      public void beat(String cue, Supplier<S> between) {}
    };
  }
}
