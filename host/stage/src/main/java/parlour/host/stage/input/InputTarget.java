package parlour.host.stage.input;

import java.util.Optional;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Sprite;

/** What input needs of the board: hit testing, the latest scene, and somewhere to send moves. */
public interface InputTarget {
  /** The scene of the game's present state, which the animation may not have reached yet. */
  Scene latest();

  /** The key of the topmost sprite with a spot that the player sees at this point. */
  Optional<String> keyAt(double x, double y);

  /** Skips the animation to the latest scene. */
  void hurry();

  /** Plays a move, legal or not. */
  void play(Move move);

  /** Shows that a sprite cannot be picked up. */
  void reject(Sprite sprite);
}
