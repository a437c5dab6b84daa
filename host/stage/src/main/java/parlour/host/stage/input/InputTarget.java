package parlour.host.stage.input;

import java.util.Optional;
import parlour.api.Move;
import parlour.api.Scene;

/** The board as a hand feels it. */
public interface InputTarget {
  /** The scene that the game is in now, which the picture may still be on its way to. */
  Scene latest();

  /** The key of the topmost sprite with a spot that the player sees at this point. */
  Optional<String> keyAt(double x, double y);

  /** Brings the picture up to the latest scene. */
  void hurry();

  /** Whether the game lists a move. Asked only when one gesture could mean two moves. */
  boolean isLegal(Move move);

  /** Plays a move, legal or not. */
  void play(Move move);
}
