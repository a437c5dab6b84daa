package parlour.host.runtime;

import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/** A game threw or hung. It holds only words, so it does not keep the game's class loader alive. */
public final class GameFaultException extends UserFacingException {
  private static final long serialVersionUID = 1;

  private final String details;

  public GameFaultException(Message reason, String details) {
    super(reason);
    this.details = details;
  }

  /** The game's stack trace, for its author. */
  public String details() {
    return details;
  }
}
