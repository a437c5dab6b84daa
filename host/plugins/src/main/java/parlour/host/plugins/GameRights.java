package parlour.host.plugins;

import java.util.Optional;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Isolation;

/**
 * What a build of a game can do on this computer.
 *
 * @param whyNoSandbox why this system cannot confine games, as a clause; empty if it can, and for
 *     Parlour's own
 */
public record GameRights(GameTrust trust, Optional<Message> whyNoSandbox) {
  private static final MessageBundle TEXTS = MessageBundle.beside(GameRights.class);

  /** Where it runs. */
  public Isolation isolation() {
    if (trust == GameTrust.OWN) {
      return Isolation.HOST;
    }
    return trust == GameTrust.NONE && whyNoSandbox.isEmpty()
        ? Isolation.SANDBOX
        : Isolation.PROCESS;
  }

  /** One sentence on what it can and cannot do. */
  public Message describe() {
    return switch (trust) {
      case OWN -> TEXTS.message("rights.own");
      case NONE ->
          whyNoSandbox
              .map(why -> TEXTS.message("rights.unconfined", why))
              .orElse(TEXTS.message("rights.sandbox"));
      case GRANTED -> TEXTS.message("rights.granted");
      case INHERITED -> TEXTS.message("rights.inherited");
    };
  }
}
