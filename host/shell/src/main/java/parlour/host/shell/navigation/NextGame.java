package parlour.host.shell.navigation;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.host.play.Playthrough;
import parlour.host.play.Playthroughs;
import parlour.host.play.PositionView;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.deal.Setups;
import parlour.host.play.records.GameResults;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;

/**
 * What Play opens: the game in progress, or else a campaign's next level, or else a new deal.
 *
 * @param resumed the saved game, if it is continued
 * @param packDeal the next level of the pack that was played last, in place of {@code setup}
 */
public record NextGame(
    Mode mode, Setup setup, Optional<PositionView> resumed, Optional<Deal> packDeal) {
  /** What follows the game that was played last in a mode, if there is one. */
  public static NextGame in(Mode mode, Optional<PositionView> last, GameResults results) {
    Optional<PositionView> resumed = last.filter(NextGame::canGoOn);
    Setup setup =
        completed(mode, last.map(view -> view.deal().setup()).orElse(mode.windowDefaults()));
    if (resumed.isEmpty() && mode.levels() > 0) {
      setup = setup.with(Mode.LEVEL, results.progress(mode).next());
    }
    return new NextGame(mode, setup, resumed, Optional.empty());
  }

  /**
   * What follows the game that was played last in any mode. After a daily comes the featured mode.
   * It blocks.
   */
  public static NextGame of(
      Games games,
      Game game,
      Optional<PositionView> last,
      Playthroughs playthroughs,
      GameResults results) {
    Optional<PositionView> followed =
        last.filter(view -> view.deal().daily().isEmpty() || view.isPlaying());
    if (followed.isPresent()) {
      return nextInPack(games, followed.get(), results)
          .orElseGet(() -> in(followed.get().mode(), followed, results));
    }
    Mode featured = game.info().featuredMode();
    return in(featured, last.flatMap(daily -> playthroughs.peek(game, featured)), results);
  }

  /**
   * A setup for the window's next deal. The options that the window turns on are on, whatever the
   * last game had: it may have come from a script or a share code.
   */
  public static Setup completed(Mode mode, Setup setup) {
    Map<String, String> options = new HashMap<>(mode.windowDefaults().options());
    options.replaceAll(setup.options()::getOrDefault);
    return Setups.forRecords(mode, new Setup(mode.id(), options));
  }

  /** Resumes or deals it. It blocks. */
  public Playthrough open(Playthroughs playthroughs, Game game) {
    if (resumed.isEmpty()) {
      return playthroughs.start(
          game, packDeal.orElseGet(() -> Deals.validate(game, DealRequest.of(setup))));
    }
    return resumed
        .get()
        .deal()
        .daily()
        .map(date -> playthroughs.daily(game, date))
        .orElseGet(() -> playthroughs.resumeOrStart(game, mode));
  }

  /** After a pack's level, that level again if it was not won, or else the pack's next. */
  private static Optional<NextGame> nextInPack(
      Games games, PositionView last, GameResults results) {
    if (canGoOn(last) || last.deal().packLevel().isEmpty()) {
      return Optional.empty();
    }
    Setup setup = completed(last.mode(), last.deal().setup());
    return LevelSet.of(games, last)
        .flatMap(
            set -> {
              int played = set.levelOf(last.deal()).orElseThrow();
              OptionalInt next =
                  set.progress(results).isWon(played) ? set.after(played) : OptionalInt.of(played);
              return next.stream().mapToObj(level -> set.deal(setup, level)).findAny();
            })
        .map(deal -> new NextGame(last.mode(), setup, Optional.empty(), Optional.of(deal)));
  }

  /** A won game that offers a move, such as "keep going", is not over. */
  private static boolean canGoOn(PositionView view) {
    return view.isPlaying()
        || (view.standing().status() == Status.WON
            && view.mode().levels() == 0
            && !view.moves().isEmpty());
  }
}
