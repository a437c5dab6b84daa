package parlour.host.plugins.loader;

import org.osgi.framework.Bundle;
import parlour.host.base.text.Message;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.Game;
import parlour.host.runtime.Witness;

/** A revision that is installed in this process's framework. */
sealed interface LoadedRevision {
  StoredJar jar();

  Bundle bundle();

  /** The short id of a game or theme, or a library's symbolic name. */
  default String id() {
    return jar().info().id();
  }

  /** The title. */
  default Message name() {
    return jar().info().name();
  }

  /** A game whose service has been got. */
  record LoadedGame(StoredJar jar, Bundle bundle, Game game, Witness witness)
      implements LoadedRevision {
    @Override
    public String id() {
      return game.id();
    }

    @Override
    public Message name() {
      return game.name();
    }
  }

  /** A theme or a library. Neither is ever started. */
  record Inert(StoredJar jar, Bundle bundle) implements LoadedRevision {}
}
