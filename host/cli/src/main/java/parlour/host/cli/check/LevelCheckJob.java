package parlour.host.cli.check;

import static parlour.host.cli.check.Violations.TEXTS;

import java.time.Duration;
import java.util.List;
import parlour.api.Budget;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.deal.Deal;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameJob;
import parlour.host.runtime.local.GameCode;
import parlour.host.runtime.local.LocalRuntime;

/**
 * Has the game's advisor play some levels of a pack, in the game's own process.
 *
 * @param millis how long to go on dealing a level that has not been won, and a solver's time for it
 */
record LevelCheckJob(List<Deal> deals, int millis) implements GameJob<LevelCheckJob.Report> {
  private static final int MAX_DEALS = 20;
  private static final int MAX_DECISIONS = 1_000;

  /** What became of a level. */
  enum Verdict {
    WON,
    /** The bot lost or gave up, which proves nothing. */
    NOT_WON,
    PROVED_LOST,
    /** The game refused to deal it, threw or hung. */
    UNPLAYABLE
  }

  /** A level's verdict, and the same in words. */
  record Finding(Verdict verdict, Message words) {}

  /** A finding for each deal. */
  record Report(List<Finding> findings) {}

  @Override
  public Report run(Context context) {
    Game game = context.game();
    return new Report(
        deals.stream().map(deal -> check(game, LocalRuntime.of(game).code(), deal)).toList());
  }

  private <S> Finding check(Game game, GameCode<S> code, Deal first) {
    Violations violations = new Violations();
    Budget budget = Budget.of(Duration.ofMillis(millis));
    boolean allLost = true;
    int tries = 0;
    try {
      do {
        Deal deal = first.withSeed(first.seed() + tries++);
        S dealt =
            LocalRuntime.of(game).executor().call(GameCall.DEAL, () -> code.deal(deal.spec()));
        WinSearch<S> search = new WinSearch<>(game, code, deal, dealt, violations);
        WinSearch.Ending ending = search.advised(Duration.ofMillis(millis), MAX_DECISIONS);
        if (ending == WinSearch.Ending.WON) {
          return new Finding(
              Verdict.WON,
              TEXTS.message(
                  tries == 1 ? "pack.won" : "pack.won-later", search.moves().size(), tries));
        }
        allLost &= ending == WinSearch.Ending.PROVED_LOST;
      } while (tries < MAX_DEALS && !budget.isSpent());

    } catch (CheckAbortedException crashed) {
      return new Finding(Verdict.UNPLAYABLE, violations.all().get(0).lines().get(0));
    } catch (UserFacingException refused) {
      return new Finding(Verdict.UNPLAYABLE, refused.reason());
    }
    return allLost
        ? new Finding(Verdict.PROVED_LOST, TEXTS.message("pack.lost"))
        : new Finding(Verdict.NOT_WON, TEXTS.message("pack.not-won", tries));
  }
}
