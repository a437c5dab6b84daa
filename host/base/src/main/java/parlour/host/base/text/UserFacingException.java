package parlour.host.base.text;

/** Something cannot be done, for a reason that is fit to show as it is. Nothing has changed. */
public class UserFacingException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Message reason;

  public UserFacingException(Message reason) {
    // No stack trace: it is never shown, and could keep a game's class loader alive.
    super(null, null, false, false);
    this.reason = reason;
  }

  /** What happened and what to do next, in the player's words. */
  public Message reason() {
    return reason;
  }

  @Override
  public String getMessage() {
    return reason.toString();
  }
}
