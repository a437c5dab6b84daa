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
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.local.GameCode;
import parlour.host.runtime.local.LocalRuntime;

/** Plays one deal, and tries every position on the way. */
final class DealChecker<S> {
  private static final int EXTRA_LEGAL_MOVES = 4;
  private static final int MANGLED_POSITIONS = 4;
  private static final Duration ADVICE_BUDGET = Duration.ofMillis(1);

  private final Game game;
  private final GameCode<S> gameCode;
  private final Mode mode;
  private final Violations violations;
  private final ResourceChecker checker;
  private final LongSupplier nanoClock;
  private final Dice choiceDice;
  private final BadInputGenerator generator;
  private Reproduction reproduction;

  /** What to blame if the game throws or hangs now: the trail, or an attempt just off it. */
  private volatile Reproduction currentAttempt;

  DealChecker(
      Game game, GameCode<S> gameCode, Deal deal, Violations violations, LongSupplier nanoClock) {
    this.game = game;
    this.gameCode = gameCode;
    this.mode = Deals.mode(game, deal.setup().mode());
    this.violations = violations;
    this.checker = new ResourceChecker(game, violations);
    this.nanoClock = nanoClock;
    this.choiceDice = Dice.of(~deal.seed());
    this.generator = new BadInputGenerator(choiceDice);
    this.reproduction = new Reproduction(deal, List.of());
    this.currentAttempt = reproduction;
  }

  /**
   * Plays to the end, or for this many moves.
   *
   * @param advised whether to follow the game's own advisor, which gets further than chance does
   * @return the number of positions tried
   * @throws CheckAbortedException if the game cannot be played on
   */
  int play(int maxMoves, boolean advised) {
    Optional<Advisor<S>> advisor =
        advised && mode.offersHints()
            ? guarded(GameCall.ADVICE, gameCode.module()::advisor)
            : Optional.empty();
    Optional<S> next = guarded(GameCall.DEAL, this::deal);
    while (next.isPresent() && reproduction.moves().size() < maxMoves) {
      next = step(next.get(), advisor);
    }
    return reproduction.moves().size() + 1;
  }

  private Optional<S> deal() {
    Deal deal = reproduction.deal();
    Supplier<Outcome<S>> dealer =
        () -> gameCode.engine().deal(deal.setup(), Dice.forDeal(deal.seed()));
    Outcome<S> outcome = dealer.get();
    if (outcome instanceof Outcome.Refused<S> refused) {
      checker.check(refused.reason(), reproduction);
      if (deal.setup().equals(mode.defaults())) {
        violations.add(
            ViolationKind.DEFAULTS_REFUSED, game.texts().message(refused.reason()), reproduction);
      }
      return Optional.empty();
    }
    new PurityChecker<>(gameCode, outcome.state(), reproduction, violations)
        .requireSameOutcome("deal()", outcome, dealer.get());
    return Optional.of(outcome.state());
  }

  private Optional<S> step(S state, Optional<Advisor<S>> advisor) {
    PurityChecker<S> purityChecker =
        guarded(
            GameCall.PLAY, () -> new PurityChecker<>(gameCode, state, reproduction, violations));
    List<Move> listed =
        guarded(GameCall.PLAY, () -> purityChecker.callPure("moves()", gameCode.engine()::moves));
    Standing standing =
        guarded(
            GameCall.PLAY, () -> purityChecker.callPure("standing()", gameCode.engine()::standing));
    Scene scene =
        guarded(GameCall.DRAW, () -> purityChecker.callPure("draw()", gameCode.renderer()::draw));
    checker.check(standing, reproduction);
    checker.check(scene, reproduction);
    checkList(listed, standing.status(), scene);
    run(GameCall.PLAY, () -> tryOtherMoves(purityChecker, listed, scene));
    if (standing.status() == Status.PLAYING && !listed.isEmpty()) {
      gameCode
          .notation()
          .ifPresent(notation -> run(GameCall.DEAL, () -> checkNotation(purityChecker, notation)));
    }
    if (listed.isEmpty()) {
      return Optional.empty();
    }
    Move move =
        advisor
            .flatMap(own -> guarded(GameCall.ADVICE, () -> advice(purityChecker, own, listed)))
            .orElseGet(() -> choiceDice.pick(listed));
    return guarded(GameCall.PLAY, () -> advance(purityChecker, move));
  }

  private void checkList(List<Move> listed, Status status, Scene scene) {
    if (status == Status.PLAYING && listed.isEmpty()) {
      violations.add(ViolationKind.NO_MOVES, mode.id(), reproduction);
    } else if (status == Status.PLAYING && mode.tick().isPresent() && !listed.contains(Move.TICK)) {
      violations.add(ViolationKind.NO_TICK, mode.id(), reproduction);
    }
    MoveReachability reach = new MoveReachability(mode, status, scene);
    Set<Move> seen = new HashSet<>();
    for (Move move : listed) {
      if (!seen.add(move)) {
        violations.add(ViolationKind.LISTED_TWICE, move, reproduction);
      }
      reach
          .whyUnreachable(move, listed.size())
          .ifPresent(kind -> violations.add(kind, move, reproduction));
    }
  }

  private void tryOtherMoves(PurityChecker<S> purityChecker, List<Move> listed, Scene scene) {
    choiceDice.shuffled(listed).stream()
        .limit(EXTRA_LEGAL_MOVES)
        .forEach(move -> checkOutcome(move, true, purityChecker.attempt(recordAttempt(move))));
    List<Move> unlisted = generator.moves(mode, scene);
    unlisted.removeAll(new HashSet<>(listed));
    unlisted.forEach(move -> checkOutcome(move, false, purityChecker.attempt(recordAttempt(move))));
    purityChecker.requireUnchangedByAttempts();
    // A refusal may have beats too, and only a watched move draws them.
    checkBeats(purityChecker.play(recordAttempt(choiceDice.pick(unlisted)), nanoClock));
  }

  private void checkOutcome(Move move, boolean isListed, Outcome<S> outcome) {
    if (outcome instanceof Outcome.Refused<S> refused) {
      checker.check(refused.reason(), currentAttempt);
      if (isListed) {
        violations.add(ViolationKind.LISTED_REFUSED, move, currentAttempt);
      }
    } else if (!isListed) {
      violations.add(ViolationKind.UNLISTED_ACCEPTED, move, currentAttempt);
    }
  }

  private void checkNotation(PurityChecker<S> purityChecker, Notation<S> notation) {
    String written = purityChecker.callPure("write()", notation::write);
    if (!read(notation, written).map(notation::write).equals(Optional.of(written))) {
      violations.add(ViolationKind.NOTATION, written, reproduction);
    }
    for (int round = 0; round < MANGLED_POSITIONS; round++) {
      read(notation, generator.mangle(written).strip()).ifPresent(this::checkPlayable);
    }
  }

  private Optional<S> read(Notation<S> notation, String position) {
    currentAttempt = reproduction.fromPosition(position);
    Outcome<S> outcome = notation.read(position, reproduction.deal().setup());
    if (outcome instanceof Outcome.Refused<S> refused) {
      checker.check(refused.reason(), currentAttempt);
      return Optional.empty();
    }
    return Optional.of(outcome.state());
  }

  /** A mangled position that was accepted has to be fit to show and to play. */
  private void checkPlayable(S state) {
    checker.check(gameCode.engine().standing(state), currentAttempt);
    checker.check(gameCode.renderer().draw(state), currentAttempt);
    List<Move> listed = gameCode.engine().moves(state);
    if (!listed.isEmpty()) {
      Move move = choiceDice.pick(listed);
      Dice dice = currentAttempt.diceFor(move);
      currentAttempt = currentAttempt.then(move);
      checkOutcome(move, true, gameCode.engine().play(state, move, Turn.unwatched(dice)));
    }
  }

  private Optional<Move> advice(
      PurityChecker<S> purityChecker, Advisor<S> advisor, List<Move> listed) {
    Optional<Move> move =
        purityChecker
            .callReadOnly("advise()", state -> advisor.advise(state, Budget.of(ADVICE_BUDGET)))
            .move();
    if (move.isPresent() && !listed.contains(move.get())) {
      violations.add(ViolationKind.ILLEGAL_ADVICE, move.get(), reproduction);
      return Optional.empty();
    }
    return move;
  }

  private Optional<S> advance(PurityChecker<S> purityChecker, Move move) {
    Outcome<S> outcome = checkBeats(purityChecker.play(recordAttempt(move), nanoClock));
    checkOutcome(move, true, outcome);
    reproduction = currentAttempt;
    return outcome instanceof Outcome.Accepted<S> next
        ? Optional.of(next.state())
        : Optional.empty();
  }

  private Outcome<S> checkBeats(PurityChecker.WatchedMove<S> watchedMove) {
    watchedMove.beats().forEach(beat -> checker.check(beat, currentAttempt));
    return watchedMove.outcome();
  }

  private Move recordAttempt(Move move) {
    currentAttempt = reproduction.then(move);
    return move;
  }

  private void run(GameCall call, Runnable code) {
    guarded(
        call,
        () -> {
          code.run();
          return true;
        });
  }

  private <T> T guarded(GameCall call, Supplier<T> code) {
    currentAttempt = reproduction;
    try {
      return LocalRuntime.of(game).executor().call(call, code);
    } catch (GameFaultException fault) {
      violations.add(
          ViolationKind.CRASH,
          Violations.TEXTS.message("at", fault.reason(), throwSite(fault)),
          currentAttempt);
      throw new CheckAbortedException();
    }
  }

  /** The innermost line of the trace that is neither the JDK's nor the API's. */
  private static String throwSite(GameFaultException fault) {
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
