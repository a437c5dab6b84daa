package parlour.host.cli.check;

import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;

/** Ends a walk after a fault that is on record, and that would make later findings untrue. */
final class Broken extends Refusal {
  private static final long serialVersionUID = 1;

  Broken() {
    super(Message.plain(""));
  }
}
