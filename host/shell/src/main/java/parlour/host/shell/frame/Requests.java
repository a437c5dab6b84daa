package parlour.host.shell.frame;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.core.deal.Deal;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.ShareCode;
import parlour.host.core.game.Call;
import parlour.host.core.game.Game;
import parlour.host.core.window.Request;

/** Works out where a launch, a share code or a replay file leads. Every call blocks. */
public final class Requests {
  private Requests() {}

  /**
   * The place that a request names; none if any will do.
   *
   * @throws Refusal if there is no such game, theme, deal or replay
   */
  public static Optional<Place> place(Services services, Request request) {

    if (request instanceof Request.Play play) {
      Game game = services.games().require(play.game());
      Place place =
          play.wish()
              .map(wish -> newGame(game, Deals.grant(game, wish)))
              .orElseGet(() -> new Place.Continue(game.id(), Optional.empty()));
      play.theme().map(services.themes()::require).ifPresent(services.themes()::wear);
      return Optional.of(place);
    } else if (request instanceof Request.Code pasted) {
      return Optional.of(code(services, pasted.code()));
    } else if (request instanceof Request.Replay replay) {
      return Optional.of(replay(services, replay.file()));
    }
    return Optional.empty();
  }

  /** The new game that a share code names. */
  public static Place code(Services services, String pasted) {
    ShareCode code = ShareCode.read(pasted);
    Game game = services.games().require(code.game());
    return newGame(game, code.dealIn(game));
  }

  /** The replay in a file. */
  public static Place replay(Services services, Path file) {
    return new Place.Watch(services.playthroughs().replay(file, services.games()::require));
  }

  /** Tries a deal first, so that a refusal reaches whoever asked, and not an empty table. */
  public static Place newGame(Game game, Deal deal) {
    game.call(Call.DEAL, () -> Deals.opening(game, game.rules(), deal));
    return new Place.NewGame(deal);
  }
}
