package parlour.host.runtime;

import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/**
 * A game threw, hung or passed a limit. It holds only text, so it does not keep the game's class
 * loader alive.
 */
public final class GameFaultException extends UserFacingException {
  private static final long serialVersionUID = 1;
  private static final MessageBundle TEXTS = MessageBundle.beside(GameFaultException.class);

  private final String details;
  private final boolean fatal;

  /** A fault after which the game can be called again. */
  public GameFaultException(Message reason, String details) {
    this(reason, details, false);
  }

  public GameFaultException(Message reason, String details, boolean fatal) {
    super(reason);
    this.details = details;
    this.fatal = fatal;
  }

  /** The game with this name threw, or returned what the host cannot use. */
  public static GameFaultException failed(
      String game, GameCall call, Message cause, String details) {
    return new GameFaultException(
        TEXTS.message("game.threw", game, call.activity(), cause), details);
  }

  /** The game with this name did not answer in time. */
  public static GameFaultException hung(String game, GameCall call, String details) {
    return new GameFaultException(TEXTS.message("game.hung", game, call.activity()), details, true);
  }

  /** The game's stack trace, for its author. */
  public String details() {
    return details;
  }

  /** Whether the call never ended normally, which no bad input can excuse. */
  public boolean isFatal() {
    return fatal;
  }
}
