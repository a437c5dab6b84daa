package parlour.host.core.plugin.loader;

import parlour.host.core.game.GameFault;
import parlour.host.core.game.Handover;
import parlour.host.core.plugin.State;
import parlour.host.core.plugin.frame.Unresolved;
import parlour.host.core.plugin.store.Verdict;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * Why a revision is not the one in use.
 *
 * @param awaitsChoice whether the player can wave it through
 */
record Setback(State state, Message reason, String details, boolean awaitsChoice) {
  private static final Phrasebook TEXTS = Phrasebook.beside(Setback.class);

  static Setback of(State state, String key, Object... arguments) {
    return new Setback(state, TEXTS.message(key, arguments), "", false);
  }

  static Setback of(Verdict verdict) {
    State state =
        switch (verdict.cause()) {
          case FAILED -> State.REJECTED;
          case STRANDS -> State.WAITING;
          case DEADLY -> State.DISABLED;
        };
    return new Setback(state, verdict.message(), verdict.details(), state == State.WAITING);
  }

  static Setback of(Refusal refusal) {
    if (refusal instanceof Handover.StrandedSave) {
      return new Setback(State.WAITING, TEXTS.message("strands", refusal.reason()), "", true);
    } else if (refusal instanceof Unresolved unresolved) {
      State state = unresolved.awaitsLibrary() ? State.WAITING : State.REJECTED;
      return new Setback(state, refusal.reason(), unresolved.details(), false);
    }
    return new Setback(
        State.REJECTED,
        refusal.reason(),
        refusal instanceof GameFault fault ? fault.details() : "",
        false);
  }
}
