package parlour.host.runtime;

import parlour.api.Text;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** A game's rules refuse a deal, a position, a file or a move, and give their own reason. */
public class RefusedByGameException extends UserFacingException {
  private static final long serialVersionUID = 1;

  private final transient Text text;

  public RefusedByGameException(MessageBundle texts, Text reason) {
    super(texts.message(reason));
    this.text = reason;
  }

  /** The reason as the game gave it. */
  public Text text() {
    return text;
  }
}
