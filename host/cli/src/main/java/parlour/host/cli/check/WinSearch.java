package parlour.host.cli.check;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Outlook;
import parlour.api.Solver;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.local.GameCode;

/**
 * Plays one deal to win it, with none of the checks that make {@link DealChecker} slow. It follows
 * an advisor's plans, or else plays at random.
 */
final class WinSearch<S> {
  private static final Duration LATER_BUDGET = Duration.ofMillis(1);

  /** Play goes on in slices of this length, so that a long game is never taken for a hang. */
  private static final Duration SLICE = Duration.ofMillis(50);

  /** How a search ended. */
  enum Ending {
    WON,
    /** The game's solver says that the deal itself cannot be won. */
    PROVED_LOST,
    /** Every piece of advice said "winnable", and following them did not win. */
    MISLED,
    NOT_WON
  }

  private final GameCode<S> code;
  private final Mode mode;
  private final Deal deal;
  private final GuardedCalls calls;
  private final Dice choiceDice;
  private final List<Move> moves = Collections.synchronizedList(new ArrayList<>());
  private final Deque<Move> plan = new ArrayDeque<>();
  private S state;
  private S beforeLastMove;
  private int ticks;
  private int decisions;
  private boolean tickIsDue;
  private boolean advised;
  private boolean allProved = true;

  WinSearch(Game game, GameCode<S> code, Deal deal, S dealt, Violations violations) {
    this.code = code;
    this.mode = Deals.mode(game, deal.setup().mode());
    this.deal = deal;
    this.calls = new GuardedCalls(game, violations, new Reproduction(deal, List.of()));
    this.choiceDice = Dice.of(~deal.seed());
    this.state = dealt;
    this.beforeLastMove = dealt;
    calls.trying(() -> new Reproduction(deal, List.copyOf(moves)));
  }

  /**
   * Plays by the game's advisor, or else the host's.
   *
   * @param firstBudget a solver's time for the deal; later advice gets a millisecond
   * @param maxDecisions how often to ask for advice or pick a move
   * @throws CheckAbortedException if the game throws or hangs
   */
  Ending advised(Duration firstBudget, int maxDecisions) {
    Advisor<S> advisor = calls.call(GameCall.ADVICE, () -> code.newAdvisor(mode.isLowerBetter()));
    Duration first = advisor instanceof Solver ? firstBudget : LATER_BUDGET;
    return play(
        position -> advisor.advise(position, Budget.of(moves.isEmpty() ? first : LATER_BUDGET)),
        maxDecisions);
  }

  /** Plays at random. */
  Ending atRandom(int maxDecisions) {
    return play(position -> Advice.NONE, maxDecisions);
  }

  /** How often it has asked for advice or picked a move. */
  int decisions() {
    return decisions;
  }

  /** The moves that it has played. */
  List<Move> moves() {
    return List.copyOf(moves);
  }

  S beforeLastMove() {
    return beforeLastMove;
  }

  private Ending play(Function<S, Advice> advisor, int maxDecisions) {
    Optional<Ending> ending = Optional.empty();
    while (ending.isEmpty()) {
      ending =
          calls.call(
              GameCall.PLAY,
              () -> {
                Budget slice = Budget.of(SLICE);
                Optional<Ending> reached;
                do {
                  reached = step(advisor, maxDecisions);
                } while (reached.isEmpty() && !slice.isSpent());
                return reached;
              });
    }
    return ending.get();
  }

  private Optional<Ending> step(Function<S, Advice> advisor, int maxDecisions) {
    Status status = code.engine().standing(state).status();
    List<Move> legal = code.engine().moves(state);
    if (status == Status.WON) {
      return Optional.of(Ending.WON);
    } else if (status != Status.PLAYING || legal.isEmpty()) {
      return Optional.of(allProved && advised ? Ending.MISLED : Ending.NOT_WON);
    }
    boolean ticking = legal.equals(List.of(Move.TICK)) || (tickIsDue && plan.isEmpty());
    if (plan.isEmpty() && decisions++ >= maxDecisions) {
      return Optional.of(Ending.NOT_WON);
    } else if (plan.isEmpty() && !ticking) {
      Advice advice = advisor.apply(state);
      if (advice.outlook() == Outlook.LOST) {
        return Optional.of(moves.isEmpty() ? Ending.PROVED_LOST : Ending.NOT_WON);
      }
      advised = true;
      allProved &= advice.outlook() == Outlook.WINNABLE && mode.tick().isEmpty();
      plan.addAll(advice.plan().isEmpty() ? List.of(choiceDice.pick(legal)) : advice.plan());
    } else if (plan.isEmpty() || (ticking && !plan.element().equals(Move.TICK))) {
      plan.addFirst(Move.TICK);
    }
    return playNext(plan.remove());
  }

  private Optional<Ending> playNext(Move move) {
    boolean isTick = move.equals(Move.TICK);
    Dice dice =
        isTick
            ? Dice.forTick(deal.seed(), ticks++)
            : Dice.forMove(deal.seed(), moves.size() - ticks);
    moves.add(move);
    if (!(code.engine().play(state, move, Turn.unwatched(dice))
        instanceof Outcome.Accepted<S> next)) {
      return Optional.of(Ending.NOT_WON);
    }
    beforeLastMove = state;
    state = next.state();
    tickIsDue = mode.tick().isPresent() && !isTick;
    return Optional.empty();
  }
}
