package parlour.host.shell.navigation;

import java.nio.file.Path;
import java.util.Optional;
import parlour.api.Mode;
import parlour.host.art.Themes;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.deal.ShareCode;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;

/** Works out where a launch, a share code or a replay file leads. Every call blocks. */
public final class RouteResolver {
  private final Games games;
  private final Playthroughs playthroughs;
  private final Themes themes;

  public RouteResolver(Games games, Playthroughs playthroughs, Themes themes) {
    this.games = games;
    this.playthroughs = playthroughs;
    this.themes = themes;
  }

  /**
   * The route that a request names; none if any will do.
   *
   * @throws UserFacingException if there is no such game, theme, deal or replay
   */
  public Optional<Route> resolve(LaunchRequest request) {

    if (request instanceof LaunchRequest.Play play) {
      Game game = games.require(play.game());
      Route route =
          play.deal()
              .map(dealRequest -> newGame(game, dealForWindow(game, dealRequest)))
              .orElseGet(() -> new Route.ContinueGame(game.id(), Optional.empty()));
      play.theme().map(themes::require).ifPresent(themes::useTemporarily);
      return Optional.of(withoutLessons(route));
    } else if (request instanceof LaunchRequest.Code pasted) {
      return Optional.of(withoutLessons(code(pasted.code())));
    } else if (request instanceof LaunchRequest.Replay replay) {
      return Optional.of(replay(replay.file()));
    }
    return Optional.empty();
  }

  /** The new game that a share code names. */
  public Route code(String pasted) {
    ShareCode code = ShareCode.read(pasted);
    Game game = games.require(code.game());
    return newGame(game, code.dealIn(game));
  }

  /** The replay in a file. */
  public Route replay(Path file) {
    return new Route.WatchReplay(playthroughs.replay(file, games::require));
  }

  /** Tries a deal first, so that an error reaches whoever asked, and not an empty play screen. */
  public static Route newGame(Game game, Deal deal) {
    game.runtime().deal(deal.spec());
    return new Route.NewGame(deal);
  }

  private Deal dealForWindow(Game game, DealRequest request) {
    Mode mode = Deals.mode(game, Deals.validate(games, game, request).setup().mode());
    return Deals.validate(games, game, request.withWindowDefaults(mode));
  }

  private static Route withoutLessons(Route route) {
    return route instanceof Route.NewGame dealt ? new Route.NewGame(dealt.deal(), false) : route;
  }
}
