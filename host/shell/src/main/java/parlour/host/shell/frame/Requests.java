package parlour.host.shell.frame;

import java.util.Optional;
import parlour.host.core.deal.Deal;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.ShareCode;
import parlour.host.core.game.Call;
import parlour.host.core.game.Game;
import parlour.host.core.game.Games;
import parlour.host.core.window.Request;

/** Works out where a launch, a share code or a replay file leads. */
public final class Requests {
  private Requests() {}

  /**
   * The place that a request names; none if any will do. It blocks.
   *
   * @throws Refusal if there is no such game, theme, deal or replay
   */
  public static Optional<Place> place(Services services, Request request) {
    Games games = services.games();
    if (request instanceof Request.Play play) {
      Game game = games.require(play.game());
      Place place =
          play.wish()
              .map(wish -> newGame(game, Deals.grant(game, wish)))
              .orElseGet(() -> new Place.Continue(game.id(), Optional.empty()));
      play.theme().map(services.themes()::require).ifPresent(services.themes()::wear);
      return Optional.of(place);
    } else if (request instanceof Request.Code pasted) {
      ShareCode code = ShareCode.read(pasted.code());
      Game game = games.require(code.game());
      return Optional.of(newGame(game, code.dealIn(game)));
    } else if (request instanceof Request.Replay replay) {
      return Optional.of(
          new Place.Watch(services.playthroughs().replay(replay.file(), games::require)));
    }
    return Optional.empty();
  }

  /** Tries a deal first, so that a refusal reaches whoever asked, and not an empty table. */
  private static Place newGame(Game game, Deal deal) {
    game.call(Call.DEAL, () -> Deals.opening(game, game.rules(), deal));
    return new Place.NewGame(deal);
  }
}
