package parlour.host.runtime.stored;

import parlour.host.runtime.GameRuntime;

/**
 * A game whose code can now be called.
 *
 * @param release closes the runtime, and undoes whatever else the activation did
 */
public record ActivatedGame(GameRuntime runtime, Runnable release) {}
