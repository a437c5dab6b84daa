package parlour.host.runtime;

import java.util.Locale;

/** Where a game's code runs, and with which rights. */
public enum Isolation {
  /** In Parlour's own process. */
  HOST,
  /** In a process of its own, confined by the system. */
  SANDBOX,
  /** In a process of its own, with the user's rights. */
  PROCESS;

  /** The lower-case word that commands use. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
