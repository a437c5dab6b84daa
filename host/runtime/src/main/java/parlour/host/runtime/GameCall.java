package parlour.host.runtime;

import java.util.Locale;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** What the host is asking of a game, for naming the place of a fault. */
public enum GameCall {
  ACTIVATION,
  DEAL,
  READ_PACK,
  PLAY,
  DRAW,
  ADVICE,
  DEACTIVATION;

  private static final MessageBundle TEXTS = MessageBundle.beside(GameCall.class);

  /** What the game is doing, such as "dealing". */
  public Message activity() {
    return TEXTS.message("call." + name().toLowerCase(Locale.ROOT));
  }
}
