package parlour.host.cli.check;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Scene;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.host.core.deal.Deal;
import parlour.host.core.deal.Deals;
import parlour.host.core.game.Call;
import parlour.host.core.game.Game;
import parlour.host.core.game.GameFault;
import parlour.host.core.game.Rules;

/** Plays one deal, and tries every position on the way. */
final class Walk<S> {
  private static final int SIDE_STEPS = 4;
  private static final int MANGLED_POSITIONS = 4;
  private static final Duration THINKING = Duration.ofMillis(1);

  private final Game game;
  private final Rules<S> rules;
  private final Mode mode;
  private final Findings findings;
  private final Proofreader proofreader;
  private final LongSupplier nanoClock;
  private final Dice whim;
  private final Mischief mischief;
  private Trail trail;

  /** What to blame if the game throws or hangs now: the trail, or an attempt just off it. */
  private volatile Trail suspect;

  Walk(Game game, Rules<S> rules, Deal deal, Findings findings, LongSupplier nanoClock) {
    this.game = game;
    this.rules = rules;
    this.mode = Deals.mode(game, deal.setup().mode());
    this.findings = findings;
    this.proofreader = new Proofreader(game, findings);
    this.nanoClock = nanoClock;
    this.whim = Dice.of(~deal.seed());
    this.mischief = new Mischief(whim);
    this.trail = new Trail(deal, List.of());
    this.suspect = trail;
  }

  /**
   * Plays to the end, or for this many moves.
   *
   * @param advised whether to follow the game's own advisor, which gets further than chance does
   * @return the number of positions tried
   * @throws Broken if the game cannot be played on
   */
  int play(int mostMoves, boolean advised) {
    Optional<Advisor<S>> advisor =
        advised && mode.offersHints()
            ? guarded(Call.ADVICE, rules.module()::advisor)
            : Optional.empty();
    Optional<S> next = guarded(Call.DEAL, this::deal);
    while (next.isPresent() && trail.moves().size() < mostMoves) {
      next = step(next.get(), advisor);
    }
    return trail.moves().size() + 1;
  }

  private Optional<S> deal() {
    Deal deal = trail.deal();
    Supplier<Outcome<S>> dealer =
        () -> rules.engine().deal(deal.setup(), Dice.forDeal(deal.seed()));
    Outcome<S> outcome = dealer.get();
    if (outcome instanceof Outcome.Refused<S> refused) {
      proofreader.read(refused.reason(), trail);
      if (deal.setup().equals(mode.defaults())) {
        findings.add(Fault.DEFAULTS_REFUSED, game.texts().message(refused.reason()), trail);
      }
      return Optional.empty();
    }
    new Bench<>(rules, outcome.state(), trail, findings)
        .requireAlike("deal()", outcome, dealer.get());
    return Optional.of(outcome.state());
  }

  private Optional<S> step(S state, Optional<Advisor<S>> advisor) {
    Bench<S> bench = guarded(Call.PLAY, () -> new Bench<>(rules, state, trail, findings));
    List<Move> listed = guarded(Call.PLAY, () -> bench.ask("moves()", rules.engine()::moves));
    Standing standing = guarded(Call.PLAY, () -> bench.ask("standing()", rules.engine()::standing));
    Scene scene = guarded(Call.DRAW, () -> bench.ask("draw()", rules.renderer()::draw));
    proofreader.read(standing, trail);
    proofreader.read(scene, trail);
    checkList(listed, standing.status(), scene);
    run(Call.PLAY, () -> tryOtherMoves(bench, listed, scene));
    if (standing.status() == Status.PLAYING && !listed.isEmpty()) {
      rules.notation().ifPresent(notation -> run(Call.DEAL, () -> tryTyping(bench, notation)));
    }
    if (listed.isEmpty()) {
      return Optional.empty();
    }
    Move move =
        advisor
            .flatMap(own -> guarded(Call.ADVICE, () -> advice(bench, own, listed)))
            .orElseGet(() -> whim.pick(listed));
    return guarded(Call.PLAY, () -> advance(bench, move));
  }

  private void checkList(List<Move> listed, Status status, Scene scene) {
    if (status == Status.PLAYING && listed.isEmpty()) {
      findings.add(Fault.NO_MOVES, mode.id(), trail);
    } else if (status == Status.PLAYING && mode.tick().isPresent() && !listed.contains(Move.TICK)) {
      findings.add(Fault.NO_TICK, mode.id(), trail);
    }
    Reach reach = new Reach(mode, status, scene);
    Set<Move> seen = new HashSet<>();
    for (Move move : listed) {
      if (!seen.add(move)) {
        findings.add(Fault.LISTED_TWICE, move, trail);
      }
      reach.obstacle(move, listed.size()).ifPresent(fault -> findings.add(fault, move, trail));
    }
  }

  private void tryOtherMoves(Bench<S> bench, List<Move> listed, Scene scene) {
    whim.shuffled(listed).stream()
        .limit(SIDE_STEPS)
        .forEach(move -> judge(move, true, bench.attempt(trying(move))));
    List<Move> unlisted = mischief.moves(mode, scene);
    unlisted.removeAll(new HashSet<>(listed));
    unlisted.forEach(move -> judge(move, false, bench.attempt(trying(move))));
    bench.requireUntouchedByAttempts();
    // A refusal may have beats too, and only a watched move draws them.
    show(bench.play(trying(whim.pick(unlisted)), nanoClock));
  }

  private void judge(Move move, boolean isListed, Outcome<S> outcome) {
    if (outcome instanceof Outcome.Refused<S> refused) {
      proofreader.read(refused.reason(), suspect);
      if (isListed) {
        findings.add(Fault.LISTED_REFUSED, move, suspect);
      }
    } else if (!isListed) {
      findings.add(Fault.UNLISTED_ACCEPTED, move, suspect);
    }
  }

  private void tryTyping(Bench<S> bench, Notation<S> notation) {
    String written = bench.ask("write()", notation::write);
    if (!read(notation, written).map(notation::write).equals(Optional.of(written))) {
      findings.add(Fault.NOTATION, written, trail);
    }
    for (int round = 0; round < MANGLED_POSITIONS; round++) {
      read(notation, mischief.mangle(written).strip()).ifPresent(this::tryBriefly);
    }
  }

  private Optional<S> read(Notation<S> notation, String position) {
    suspect = trail.from(position);
    Outcome<S> outcome = notation.read(position, trail.deal().setup());
    if (outcome instanceof Outcome.Refused<S> refused) {
      proofreader.read(refused.reason(), suspect);
      return Optional.empty();
    }
    return Optional.of(outcome.state());
  }

  /** A mangled position that was accepted has to be fit to show and to play. */
  private void tryBriefly(S state) {
    proofreader.read(rules.engine().standing(state), suspect);
    proofreader.read(rules.renderer().draw(state), suspect);
    List<Move> listed = rules.engine().moves(state);
    if (!listed.isEmpty()) {
      Move move = whim.pick(listed);
      Dice dice = suspect.diceFor(move);
      suspect = suspect.then(move);
      judge(move, true, rules.engine().play(state, move, Turn.unwatched(dice)));
    }
  }

  private Optional<Move> advice(Bench<S> bench, Advisor<S> advisor, List<Move> listed) {
    Optional<Move> move =
        bench.askOnce("advise()", state -> advisor.advise(state, Budget.of(THINKING))).move();
    if (move.isPresent() && !listed.contains(move.get())) {
      findings.add(Fault.ILLEGAL_ADVICE, move.get(), trail);
      return Optional.empty();
    }
    return move;
  }

  private Optional<S> advance(Bench<S> bench, Move move) {
    Outcome<S> outcome = show(bench.play(trying(move), nanoClock));
    judge(move, true, outcome);
    trail = suspect;
    return outcome instanceof Outcome.Accepted<S> next
        ? Optional.of(next.state())
        : Optional.empty();
  }

  private Outcome<S> show(Bench.Played<S> played) {
    played.beats().forEach(beat -> proofreader.read(beat, suspect));
    return played.outcome();
  }

  private Move trying(Move move) {
    suspect = trail.then(move);
    return move;
  }

  private void run(Call call, Runnable code) {
    guarded(
        call,
        () -> {
          code.run();
          return true;
        });
  }

  private <T> T guarded(Call call, Supplier<T> code) {
    suspect = trail;
    try {
      return game.call(call, code);
    } catch (GameFault fault) {
      findings.add(
          Fault.CRASH, Findings.TEXTS.message("at", fault.reason(), place(fault)), suspect);
      throw new Broken();
    }
  }

  /** The innermost line of the trace that is neither the JDK's nor the API's. */
  private static String place(GameFault fault) {
    return fault
        .details()
        .lines()
        .filter(line -> line.startsWith("\tat "))
        .map(line -> line.substring("\tat ".length()))
        .filter(frame -> !frame.matches("(java\\.|jdk\\.|parlour\\.api\\.).*"))
        .findFirst()
        .orElse("?");
  }
}
