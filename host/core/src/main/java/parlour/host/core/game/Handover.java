package parlour.host.core.game;

import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;

/** How games in progress follow a change of plug-ins. Call it from a thread that may block. */
public interface Handover {
  /**
   * Switches to a new revision between two moves: holds play still, tries every unfinished save of
   * that game on {@code next}, runs {@code commit}, and then moves open playthroughs over.
   *
   * @param regardless whether the player chose to go on though a save cannot be carried over; such
   *     a save is kept as it is
   * @param commit makes {@code next} the revision that {@link Games} offers
   * @throws StrandedSave if a save cannot be carried over, and nothing has changed
   * @throws GameFault if {@code next} throws or hangs, and nothing has changed
   */
  void carryOver(Game next, boolean regardless, Runnable commit);

  /** Saves and closes whatever is open in a game that is about to go. */
  void release(Game leaving);

  /** A game in progress that a revision cannot continue. */
  final class StrandedSave extends Refusal {
    private static final long serialVersionUID = 1;

    public StrandedSave(Message reason) {
      super(reason);
    }
  }
}
