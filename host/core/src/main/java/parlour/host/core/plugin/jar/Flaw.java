package parlour.host.core.plugin.jar;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;

/** A file cannot be used as it is. */
public final class Flaw extends Refusal {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Facts facts;
  private final boolean mayPass;

  /** A fault in a file, with the facts about it if it could be read that far. */
  public Flaw(Message reason, @Nullable Facts facts) {
    this(reason, facts, false);
  }

  private Flaw(Message reason, @Nullable Facts facts, boolean mayPass) {
    super(reason);
    this.facts = facts;
    this.mayPass = mayPass;
  }

  /** A fault that a file has while it is still being copied. */
  public static Flaw passing(Message reason) {
    return new Flaw(reason, null, true);
  }

  /** What is known of the file. */
  public Optional<Facts> facts() {
    return Optional.ofNullable(facts);
  }

  /** Whether it may mend itself, and so is not worth interrupting the player for. */
  public boolean mayPass() {
    return mayPass;
  }
}
