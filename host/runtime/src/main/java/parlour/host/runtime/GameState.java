package parlour.host.runtime;

import java.util.Optional;

/**
 * A game's state, which only the runtime that made it can use. It may keep the game's class loader
 * alive, so hold it no longer than that runtime.
 *
 * @param json the state as saves store it, unless it cannot be written
 * @param handle the runtime's own reference to the live state
 */
public record GameState(PlayProgress progress, Optional<String> json, Object handle) {}
