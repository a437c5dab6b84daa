package parlour.host.play.save;

import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/** A save that cannot be continued. Its file is left exactly as it is. */
public final class UnreadableSaveException extends UserFacingException {
  private static final long serialVersionUID = 1;

  public UnreadableSaveException(Message reason) {
    super(reason);
  }
}
