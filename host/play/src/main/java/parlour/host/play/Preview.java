package parlour.host.play;

import java.util.Optional;
import parlour.api.Scene;
import parlour.host.runtime.Game;

/**
 * A picture of a game, for its card.
 *
 * @param scene the picture
 * @param saved the saved game that it shows, or empty for a sample
 */
public record Preview(Scene scene, Optional<PositionView> saved) {
  /** A game some way in, the same every time. */
  public static Preview sample(Game game) {
    return new Preview(game.runtime().sample(), Optional.empty());
  }

  static Preview of(PositionView saved) {
    return new Preview(saved.scene(), Optional.of(saved));
  }
}
