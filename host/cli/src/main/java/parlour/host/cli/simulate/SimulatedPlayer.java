package parlour.host.cli.simulate;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.GameCode;

/** Plays whole games on one thread, calling the engine directly, with the dice of ordinary play. */
final class SimulatedPlayer<S> {
  private static final MessageBundle TEXTS = MessageBundle.beside(SimulatedPlayer.class);

  private final Game game;
  private final GameCode<S> code;
  private final Engine<S> engine;
  private final SimulationPlan plan;
  private final boolean timed;
  private final Optional<Advisor<S>> advisor;
  private final AtomicLong stepCount;

  /** Makes a player that counts its moves in {@code stepCount}, so that a hang can be detected. */
  SimulatedPlayer(Game game, GameCode<S> code, SimulationPlan plan, AtomicLong stepCount) {
    Mode mode = Deals.mode(game, plan.firstDeal().setup().mode());
    if (plan.adviceBudget().isPresent() && !mode.offersHints()) {
      throw TEXTS.error("no-advisor", game.name(), mode.id());
    }
    this.game = game;
    this.code = code;
    this.engine = code.engine();
    this.plan = plan;
    this.timed = mode.tick().isPresent();
    this.advisor = plan.adviceBudget().map(time -> code.newAdvisor(mode.isLowerBetter()));
    this.stepCount = stepCount;
  }

  void play(long seed, SimulationTotals totals) {
    S state = code.deal(plan.firstDeal().withSeed(seed).spec());
    Dice choiceDice = Dice.of(~seed);
    Standing standing = engine.standing(state);
    boolean won = standing.status() == Status.WON;
    boolean tickIsDue = false;
    int moves = 0;
    int ticks = 0;
    List<Move> legal = choices(state, standing);
    while (!legal.isEmpty() && Math.max(moves, ticks) < plan.maxMoves()) {
      Move move = tickIsDue ? Move.TICK : choose(state, legal, choiceDice);
      boolean isTick = move instanceof Move.Tick;
      Dice dice = isTick ? Dice.forTick(seed, ticks++) : Dice.forMove(seed, moves++);
      if (!(engine.play(state, move, Turn.unwatched(dice)) instanceof Outcome.Accepted<S> next)) {
        throw TEXTS.error("refused", game.name(), move, seed);
      }
      state = next.state();
      standing = engine.standing(state);
      won |= standing.status() == Status.WON;
      legal = choices(state, standing);
      tickIsDue = timed && !isTick && standing.status() == Status.PLAYING;
      stepCount.lazySet(stepCount.get() + 1);
    }
    totals.add(standing, won, !legal.isEmpty(), moves);
  }

  /** A win may offer a way to go on; a loss is the end, even if it lists an action. */
  private List<Move> choices(S state, Standing standing) {
    return standing.status() == Status.PLAYING || standing.status() == Status.WON
        ? engine.moves(state)
        : List.of();
  }

  private Move choose(S state, List<Move> legal, Dice choiceDice) {
    if (advisor.isPresent() && legal.size() > 1) {
      Budget budget = Budget.of(plan.adviceBudget().orElseThrow());
      Optional<Move> advised = advisor.get().advise(state, budget).move();
      if (advised.isPresent() || timed) {
        return advised.orElse(Move.TICK);
      }
    }
    Move move = choiceDice.pick(legal);
    while (timed && move instanceof Move.Tick && legal.size() > 1) {
      move = choiceDice.pick(legal);
    }
    return move;
  }
}
