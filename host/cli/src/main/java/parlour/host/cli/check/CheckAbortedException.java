package parlour.host.cli.check;

import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/** Ends a walk after a fault that is on record, and that would make later findings untrue. */
final class CheckAbortedException extends UserFacingException {
  private static final long serialVersionUID = 1;

  CheckAbortedException() {
    super(Message.plain(""));
  }
}
