package parlour.host.runtime;

/** Sees one game's calls begin and end, so that a process that dies in one can be explained. */
public interface Witness {
  /** Sees nothing. */
  Witness NONE = new Witness() {};

  /** Called on the game's thread, just before its code runs. */
  default void entering(GameCall call) {}

  /** Called on the same thread once the code has returned or thrown. */
  default void left(GameCall call) {}

  /** The call was abandoned, and the executor will make no other. */
  default void hung(GameFaultException fault) {}
}
