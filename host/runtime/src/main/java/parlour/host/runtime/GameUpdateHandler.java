package parlour.host.runtime;

import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/** How games in progress follow a change of plug-ins. Call it from a thread that may block. */
public interface GameUpdateHandler {
  /**
   * Switches to a new revision between two moves: pauses play, tries every unfinished save of that
   * game on {@code next}, runs {@code commit}, and then moves open playthroughs over.
   *
   * @param regardless whether the player chose to go on though a save cannot be migrated; such a
   *     save is kept as it is
   * @param commit makes {@code next} the revision that {@link Games} offers
   * @throws IncompatibleSaveException if a save cannot be migrated, and nothing has changed
   * @throws GameFaultException if {@code next} throws or hangs, and nothing has changed
   */
  void update(Game next, boolean regardless, Runnable commit);

  /** Saves and closes whatever is open in a game that is about to go. */
  void release(Game leaving);

  /** A game in progress that a revision cannot continue. */
  final class IncompatibleSaveException extends UserFacingException {
    private static final long serialVersionUID = 1;

    public IncompatibleSaveException(Message reason) {
      super(reason);
    }
  }
}
