package parlour.host.runtime.wire;

import java.util.List;
import parlour.api.Move;
import parlour.api.Text;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Beat;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.IllegalMoveException;
import parlour.host.runtime.RefusedByGameException;

/** An exception in a game's process, as it is sent to the host. */
public sealed interface Failure {
  /** The exception to throw in the host, given the game's texts. */
  RuntimeException toException(MessageBundle texts);

  /** What to send for an exception. */
  static Failure of(RuntimeException thrown) {
    if (thrown instanceof IllegalMoveException illegal) {
      return new IllegalMove(illegal.text(), illegal.move(), illegal.beats());
    } else if (thrown instanceof RefusedByGameException refused) {
      return new RefusedByGame(refused.text());
    } else if (thrown instanceof GameFaultException fault) {
      // A process that has run out of threads or buffers would fail the next call too.
      boolean isExhausted = fault.details().startsWith(OutOfMemoryError.class.getName());
      return new Fault(fault.reason(), fault.details(), fault.isFatal() || isExhausted);
    } else if (thrown instanceof UserFacingException error) {
      return new Other(error.reason());
    }
    return thrown instanceof UnknownStateException
        ? new UnknownState()
        : new Other(Message.plain(thrown.toString()));
  }

  /** A request names a state that the process no longer keeps. */
  final class UnknownStateException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** An {@link IllegalMoveException}. */
  record IllegalMove(Text reason, Move move, List<Beat> beats) implements Failure {
    @Override
    public RuntimeException toException(MessageBundle texts) {
      return new IllegalMoveException(texts, reason, move, beats);
    }
  }

  /** Any other {@link RefusedByGameException}. */
  record RefusedByGame(Text reason) implements Failure {
    @Override
    public RuntimeException toException(MessageBundle texts) {
      return new RefusedByGameException(texts, reason);
    }
  }

  /** A {@link GameFaultException}. */
  record Fault(Message reason, String details, boolean fatal) implements Failure {
    @Override
    public RuntimeException toException(MessageBundle texts) {
      return new GameFaultException(reason, WireFormat.printable(details), fatal);
    }
  }

  /** An {@link UnknownStateException}. */
  record UnknownState() implements Failure {
    @Override
    public RuntimeException toException(MessageBundle texts) {
      return new UnknownStateException();
    }
  }

  /** Any other exception. */
  record Other(Message reason) implements Failure {
    @Override
    public RuntimeException toException(MessageBundle texts) {
      return new UserFacingException(reason);
    }
  }
}
