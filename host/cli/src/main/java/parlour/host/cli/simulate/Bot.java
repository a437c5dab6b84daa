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
import parlour.host.core.deal.Deals;
import parlour.host.core.game.Game;
import parlour.host.core.game.Rules;
import parlour.host.core.text.Phrasebook;

/** Plays whole games on one thread, straight on the engine and with the dice that a table has. */
final class Bot<S> {
  private static final Phrasebook TEXTS = Phrasebook.beside(Bot.class);

  private final Game game;
  private final Rules<S> rules;
  private final Engine<S> engine;
  private final Plan plan;
  private final boolean timed;
  private final Optional<Advisor<S>> advisor;
  private final AtomicLong pulse;

  /** Makes a bot that counts its steps in {@code pulse}, by which others see that it is alive. */
  Bot(Game game, Rules<S> rules, Plan plan, AtomicLong pulse) {
    Mode mode = Deals.mode(game, plan.first().setup().mode());
    if (plan.thinking().isPresent() && !mode.offersHints()) {
      throw TEXTS.refusal("no-advisor", game.name(), mode.id());
    }
    this.game = game;
    this.rules = rules;
    this.engine = rules.engine();
    this.plan = plan;
    this.timed = mode.tick().isPresent();
    this.advisor = plan.thinking().map(time -> rules.newAdvisor(mode.isLowerBetter()));
    this.pulse = pulse;
  }

  void play(long seed, Tally tally) {
    S state = Deals.opening(game, rules, plan.first().withSeed(seed));
    Dice whim = Dice.of(~seed);
    Standing standing = engine.standing(state);
    boolean won = standing.status() == Status.WON;
    boolean tickIsDue = false;
    int moves = 0;
    int ticks = 0;
    List<Move> legal = choices(state, standing);
    while (!legal.isEmpty() && Math.max(moves, ticks) < plan.maxMoves()) {
      Move move = tickIsDue ? Move.TICK : choose(state, legal, whim);
      boolean isTick = move instanceof Move.Tick;
      Dice dice = isTick ? Dice.forTick(seed, ticks++) : Dice.forMove(seed, moves++);
      if (!(engine.play(state, move, Turn.unwatched(dice)) instanceof Outcome.Accepted<S> next)) {
        throw TEXTS.refusal("refused", game.name(), move, seed);
      }
      state = next.state();
      standing = engine.standing(state);
      won |= standing.status() == Status.WON;
      legal = choices(state, standing);
      tickIsDue = timed && !isTick && standing.status() == Status.PLAYING;
      pulse.lazySet(pulse.get() + 1);
    }
    tally.add(standing, won, !legal.isEmpty(), moves);
  }

  /** A win may offer a way to go on; a loss is the end, though it may offer a last prop. */
  private List<Move> choices(S state, Standing standing) {
    return standing.status() == Status.PLAYING || standing.status() == Status.WON
        ? engine.moves(state)
        : List.of();
  }

  private Move choose(S state, List<Move> legal, Dice whim) {
    if (advisor.isPresent() && legal.size() > 1) {
      Budget budget = Budget.of(plan.thinking().orElseThrow());
      Optional<Move> advised = advisor.get().advise(state, budget).move();
      if (advised.isPresent() || timed) {
        return advised.orElse(Move.TICK);
      }
    }
    Move move = whim.pick(legal);
    while (timed && move instanceof Move.Tick && legal.size() > 1) {
      move = whim.pick(legal);
    }
    return move;
  }
}
