package parlour.host.core.game;

import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;

/** A game threw or hung. It holds only words, so it does not keep the game's class loader alive. */
public final class GameFault extends Refusal {
  private static final long serialVersionUID = 1;

  private final String details;

  public GameFault(Message reason, String details) {
    super(reason);
    this.details = details;
  }

  /** The game's stack trace, for its author. */
  public String details() {
    return details;
  }
}
