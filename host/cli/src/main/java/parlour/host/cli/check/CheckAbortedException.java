package parlour.host.cli.check;

import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/** Ends a deal after a violation that has been recorded, and that would make later ones untrue. */
final class CheckAbortedException extends UserFacingException {
  private static final long serialVersionUID = 1;

  CheckAbortedException() {
    super(Message.plain(""));
  }
}
