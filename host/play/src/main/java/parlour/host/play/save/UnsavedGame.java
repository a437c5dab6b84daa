package parlour.host.play.save;

import java.nio.file.Path;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.deal.Deal;

/** A game, open or closed, whose file lacks moves because it cannot be written. */
public interface UnsavedGame {
  /** What it started from. */
  Deal deal();

  /**
   * Writes the game so far as a replay file, from which it can be played on.
   *
   * @throws UserFacingException with the cause
   */
  void export(Path file);
}
