package parlour.host.runtime;

import java.util.List;
import java.util.Optional;
import parlour.host.base.event.Registration;
import parlour.host.base.text.UserFacingException;

/** The games that can be played now, one revision of each. Safe for any thread. */
public interface Games {
  /** Those loaded so far, without waiting: the shipped ones first, each group by id. */
  List<Game> all();

  /** The game with this id, if it is loaded, without waiting. */
  default Optional<Game> find(String id) {
    return all().stream().filter(game -> game.id().equals(id)).findFirst();
  }

  /**
   * The game with this id as a person typed it, waiting for it if plug-ins are still loading.
   *
   * @throws UserFacingException saying why it is not active, or else which games there are
   */
  Game require(String id);

  /** A game's level packs that are loaded so far, by id, without waiting. */
  List<LevelPack> packs(String gameId);

  /**
   * A game's pack with this id as a person typed it, waiting for it if plug-ins are still loading.
   *
   * @throws UserFacingException saying why it is not active, or else which packs the game has
   */
  LevelPack requirePack(Game game, String id);

  /** Tells {@code watcher}, on any thread, after a game or a pack comes, goes or is replaced. */
  Registration watch(Runnable watcher);
}
