package parlour.host.shell.navigation;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.play.deal.ShareCode;
import parlour.host.runtime.Game;
import parlour.host.shell.content.Services;

/** Works out where a launch, a share code or a replay file leads. Every call blocks. */
public final class RouteResolver {
  private RouteResolver() {}

  /**
   * The place that a request names; none if any will do.
   *
   * @throws Refusal if there is no such game, theme, deal or replay
   */
  public static Optional<Route> resolve(Services services, LaunchRequest request) {

    if (request instanceof LaunchRequest.Play play) {
      Game game = services.games().require(play.game());
      Route route =
          play.deal()
              .map(dealRequest -> newGame(game, Deals.validate(game, dealRequest)))
              .orElseGet(() -> new Route.ContinueGame(game.id(), Optional.empty()));
      play.theme().map(services.themes()::require).ifPresent(services.themes()::useTemporarily);
      return Optional.of(route);
    } else if (request instanceof LaunchRequest.Code pasted) {
      return Optional.of(code(services, pasted.code()));
    } else if (request instanceof LaunchRequest.Replay replay) {
      return Optional.of(replay(services, replay.file()));
    }
    return Optional.empty();
  }

  /** The new game that a share code names. */
  public static Route code(Services services, String pasted) {
    ShareCode code = ShareCode.read(pasted);
    Game game = services.games().require(code.game());
    return newGame(game, code.dealIn(game));
  }

  /** The replay in a file. */
  public static Route replay(Services services, Path file) {
    return new Route.WatchReplay(services.playthroughs().replay(file, services.games()::require));
  }

  /** Tries a deal first, so that a refusal reaches whoever asked, and not an empty table. */
  public static Route newGame(Game game, Deal deal) {
    game.runtime().deal(deal.spec());
    return new Route.NewGame(deal);
  }
}
