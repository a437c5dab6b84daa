package parlour.host.plugins.loader;

import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.framework.UnresolvedBundleException;
import parlour.host.plugins.store.RecordedFailure;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameUpdateHandler;

/**
 * Why a revision is not the one in use.
 *
 * @param awaitsChoice whether the player can wave it through
 */
record InactiveReason(PluginState state, Message reason, String details, boolean awaitsChoice) {
  private static final MessageBundle TEXTS = MessageBundle.beside(InactiveReason.class);

  static InactiveReason of(PluginState state, String key, Object... arguments) {
    return new InactiveReason(state, TEXTS.message(key, arguments), "", false);
  }

  static InactiveReason of(RecordedFailure failure) {
    PluginState state =
        switch (failure.cause()) {
          case FAILED -> PluginState.REJECTED;
          case STRANDS -> PluginState.WAITING;
          case DEADLY -> PluginState.DISABLED;
        };
    return new InactiveReason(
        state, failure.message(), failure.details(), state == PluginState.WAITING);
  }

  static InactiveReason of(UserFacingException error) {
    if (error instanceof GameUpdateHandler.IncompatibleSaveException) {
      return new InactiveReason(
          PluginState.WAITING, TEXTS.message("strands", error.reason()), "", true);
    } else if (error instanceof UnresolvedBundleException unresolved) {
      PluginState state = unresolved.awaitsLibrary() ? PluginState.WAITING : PluginState.REJECTED;
      return new InactiveReason(state, error.reason(), unresolved.details(), false);
    }
    return new InactiveReason(
        PluginState.REJECTED,
        error.reason(),
        error instanceof GameFaultException fault ? fault.details() : "",
        false);
  }
}
