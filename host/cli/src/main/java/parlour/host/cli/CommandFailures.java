package parlour.host.cli;

import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.GameFaultException;

/**
 * Turns whatever a command throws into one message and an exit status. The log gets the details.
 */
final class CommandFailures {
  private static final MessageBundle TEXTS = MessageBundle.beside(CommandFailures.class);
  private static final int FAILED = 1;
  private static final int MAX_CAUSES = 20;

  private CommandFailures() {}

  static int report(CommandContext context, Throwable failure) {
    if (failure instanceof GameFaultException fault) {
      Logger.getLogger("parlour").warning(fault.reason() + "\n" + fault.details());
    } else if (!(failure instanceof UserFacingException)) {
      Logger.getLogger("parlour").log(Level.SEVERE, "A command failed", failure);
    }
    context.warn(describe(failure));
    return FAILED;
  }

  private static Message describe(Throwable failure) {
    if (failure instanceof UserFacingException error) {
      return error.reason();
    }
    boolean outOfMemory =
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
            .limit(MAX_CAUSES)
            .anyMatch(OutOfMemoryError.class::isInstance);
    return outOfMemory
        ? TEXTS.message("out-of-memory", Runtime.getRuntime().maxMemory() >> 20)
        : TEXTS.message("failed", failure.toString());
  }
}
