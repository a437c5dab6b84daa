package parlour.host.core.plugin.loader;

import org.osgi.framework.Bundle;
import parlour.host.core.game.Game;
import parlour.host.core.game.Witness;
import parlour.host.core.plugin.store.Jar;
import parlour.host.core.text.Message;

/** A revision that is installed in this process's framework. */
sealed interface Loaded {
  Jar jar();

  Bundle bundle();

  /** The short id of a game or theme, or a library's symbolic name. */
  default String id() {
    return jar().label().id();
  }

  /** The title. */
  default Message name() {
    return jar().label().name();
  }

  /** A game whose service has been got. */
  record LoadedGame(Jar jar, Bundle bundle, Game game, Witness witness) implements Loaded {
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
  record Inert(Jar jar, Bundle bundle) implements Loaded {}
}
