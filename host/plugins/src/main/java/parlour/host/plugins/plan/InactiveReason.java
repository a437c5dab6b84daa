package parlour.host.plugins.plan;

import java.util.List;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.store.RecordedFailure;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameUpdateHandler;

/**
 * Why a revision is not active.
 *
 * @param details a stack trace or a filter, for the author
 * @param awaitsChoice whether the player can choose to update anyway
 */
public record InactiveReason(
    PluginState state, Message reason, String details, boolean awaitsChoice) {
  private static final MessageBundle TEXTS = MessageBundle.beside(InactiveReason.class);

  /** It is still being started. */
  public static final InactiveReason STARTING = of(PluginState.WAITING, "starting");

  /** It failed when it was read or tried. */
  public static InactiveReason of(UserFacingException error) {
    if (error instanceof GameUpdateHandler.IncompatibleSaveException) {
      return new InactiveReason(
          PluginState.WAITING, TEXTS.message("needs-choice", error.reason()), "", true);
    }
    return new InactiveReason(
        PluginState.REJECTED,
        error.reason(),
        error instanceof GameFaultException fault ? fault.details() : "",
        false);
  }

  /** It is a pack of a file type that no known game reads. */
  public static InactiveReason noReader(Message reason) {
    return new InactiveReason(PluginState.WAITING, reason, "", false);
  }

  /** It was running, and a call into it never returned. */
  public static InactiveReason hung(GameFaultException fault) {
    return new InactiveReason(PluginState.DISABLED, fault.reason(), fault.details(), false);
  }

  static InactiveReason of(PluginState state, String key, Object... arguments) {
    return new InactiveReason(state, TEXTS.message(key, arguments), "", false);
  }

  static InactiveReason of(RecordedFailure failure) {
    PluginState state =
        switch (failure.cause()) {
          case FAILED -> PluginState.REJECTED;
          case INCOMPATIBLE_SAVE -> PluginState.WAITING;
          case ENDED_PROCESS -> PluginState.DISABLED;
        };
    return new InactiveReason(
        state, failure.message(), failure.details(), state == PluginState.WAITING);
  }

  /** The same, as the registry stores it. */
  public RecordedFailure recorded(List<String> dependencies) {
    return new RecordedFailure(
        awaitsChoice ? RecordedFailure.Cause.INCOMPATIBLE_SAVE : RecordedFailure.Cause.FAILED,
        reason,
        details,
        dependencies);
  }
}
