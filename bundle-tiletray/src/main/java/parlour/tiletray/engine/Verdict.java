package parlour.tiletray.engine;

import parlour.api.Outlook;

/**
 * What a {@link Search} found out.
 *
 * @param outlook whether the position can be won without props
 * @param proof the way, if it can
 */
public record Verdict(Outlook outlook, Proof proof) {
  static final Verdict LOST = new Verdict(Outlook.LOST, Proof.NONE);
  static final Verdict UNKNOWN = new Verdict(Outlook.UNKNOWN, Proof.NONE);
}
