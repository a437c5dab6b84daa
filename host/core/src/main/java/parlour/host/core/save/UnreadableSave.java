package parlour.host.core.save;

import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;

/** A save that cannot be continued. Its file is left exactly as it is. */
public final class UnreadableSave extends Refusal {
  private static final long serialVersionUID = 1;

  public UnreadableSave(Message reason) {
    super(reason);
  }
}
