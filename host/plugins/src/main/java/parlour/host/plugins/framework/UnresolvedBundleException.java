package parlour.host.plugins.framework;

import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/** The framework cannot give a bundle what it needs. */
public final class UnresolvedBundleException extends UserFacingException {
  private static final long serialVersionUID = 1;

  private final boolean awaitsLibrary;
  private final String details;

  UnresolvedBundleException(Message reason, boolean awaitsLibrary, String details) {
    super(reason);
    this.awaitsLibrary = awaitsLibrary;
    this.details = details;
  }

  /** Whether the right library would mend it. */
  public boolean awaitsLibrary() {
    return awaitsLibrary;
  }

  /** The framework's own words, for the author. */
  public String details() {
    return details;
  }
}
