package parlour.host.cli.check;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Previewer;
import parlour.api.Scene;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.RefusedByGameException;
import parlour.host.runtime.local.GameCode;

/** Plays one deal, and checks every position on the way. */
final class DealChecker<S> {
  private static final int EXTRA_LEGAL_MOVES = 4;
  private static final Duration ADVICE_BUDGET = Duration.ofMillis(1);

  private final Game game;
  private final GameCode<S> code;
  private final Mode mode;
  private final Violations violations;
  private final LongSupplier nanoClock;
  private final ResourceChecker resources;
  private final GuardedCalls calls;
  private final Dice choiceDice;
  private final BadInputGenerator badInput;
  private final ReaderChecker<S> readers;
  private Reproduction played;

  DealChecker(
      Game game,
      GameCode<S> code,
      Reproduction played,
      Violations violations,
      LongSupplier nanoClock) {
    this.game = game;
    this.code = code;
    this.mode = Deals.mode(game, played.deal().setup().mode());
    this.violations = violations;
    this.nanoClock = nanoClock;
    this.resources = new ResourceChecker(game, violations);
    this.calls = new GuardedCalls(game, violations, played);
    this.choiceDice = Dice.of(~played.deal().seed());
    this.badInput = new BadInputGenerator(choiceDice);
    this.readers = new ReaderChecker<>(code, calls, badInput, resources, violations);
    this.played = played;
  }

  /**
   * Deals, or gives nothing if the game refuses.
   *
   * @param ifRefused what a refusal violates, unless the game is free to refuse this setup
   * @throws CheckAbortedException if the game cannot be played on, here as in the other methods
   */
  Optional<S> deal(Optional<ViolationKind> ifRefused) {
    return call(
        GameCall.DEAL,
        () -> {
          Outcome<S> outcome = dealOnce();
          if (outcome instanceof Outcome.Refused<S> refused) {
            resources.check(refused.reason(), played);
            ifRefused.ifPresent(
                kind -> violations.add(kind, game.texts().message(refused.reason()), played));
            return Optional.empty();
          }
          purityOf(outcome.state()).requireSameOutcome("deal()", outcome, dealOnce());
          return Optional.of(outcome.state());
        });
  }

  /**
   * Plays from the deal to the end, or for this many moves, and returns the number of positions.
   *
   * @param advised whether to follow the game's own advisor, which gets further than chance does
   */
  int play(S dealt, int maxMoves, boolean advised) {
    Optional<Advisor<S>> advisor =
        advised && mode.offersHints()
            ? call(GameCall.ADVICE, code.module()::advisor)
            : Optional.empty();
    Optional<S> next = Optional.of(dealt);
    while (next.isPresent() && played.moves().size() < maxMoves) {
      next = step(next.get(), advisor);
    }
    run(GameCall.PLAY, () -> readers.checkSolutionNotation(dealt, played));
    return played.moves().size() + 1;
  }

  /** Plays these moves from a state, and checks where they lead. Returns the first one refused. */
  Optional<Move> follow(S state, List<Move> moves) {
    S current = state;
    for (Move move : moves) {
      S before = current;
      if (!(call(GameCall.PLAY, () -> playWatched(purityOf(before), move))
          instanceof Outcome.Accepted<S> next)) {
        return Optional.of(move);
      }
      played = played.then(move);
      current = next.state();
    }
    step(current, Optional.empty());
    return Optional.empty();
  }

  private Outcome<S> dealOnce() {
    try {
      return Outcome.of(code.deal(played.deal().spec()));
    } catch (RefusedByGameException refused) {
      return new Outcome.Refused<>(refused.text());
    }
  }

  private Optional<S> step(S state, Optional<Advisor<S>> advisor) {
    PurityChecker<S> purity = call(GameCall.PLAY, () -> purityOf(state));
    List<Move> listed = call(GameCall.PLAY, () -> purity.callPure("moves()", code.engine()::moves));
    Standing standing =
        call(GameCall.PLAY, () -> purity.callPure("standing()", code.engine()::standing));
    Scene scene = call(GameCall.DRAW, () -> purity.callPure("draw()", code.renderer()::draw));
    boolean playing = standing.status() == Status.PLAYING;
    resources.check(standing, played);
    resources.check(scene, played);
    checkList(listed, standing.status(), scene);
    run(GameCall.PLAY, () -> tryOtherMoves(purity, listed, playing, scene));
    if (listed.isEmpty()) {
      return Optional.empty();
    } else if (playing) {
      run(GameCall.DRAW, () -> checkPreviews(purity, scene));
      run(GameCall.DEAL, () -> readers.checkPosition(purity, played));
    }
    Move move =
        advisor
            .flatMap(own -> call(GameCall.ADVICE, () -> advice(purity, own, listed)))
            .orElseGet(() -> choiceDice.pick(listed));
    return call(GameCall.PLAY, () -> advance(purity, move));
  }

  private void checkList(List<Move> listed, Status status, Scene scene) {
    if (status == Status.PLAYING && listed.isEmpty()) {
      violations.add(ViolationKind.NO_MOVES, mode.id(), played);
    } else if (status == Status.PLAYING && mode.tick().isPresent() && !listed.contains(Move.TICK)) {
      violations.add(ViolationKind.NO_TICK, mode.id(), played);
    }
    MoveReachability reachability = new MoveReachability(mode, status, scene);
    Set<Move> seen = new HashSet<>();
    for (Move move : listed) {
      if (!seen.add(move)) {
        violations.add(ViolationKind.LISTED_TWICE, move, played);
      }
      reachability
          .whyUnreachable(move, listed.size())
          .ifPresent(kind -> violations.add(kind, move, played));
    }
  }

  private void tryOtherMoves(
      PurityChecker<S> purity, List<Move> listed, boolean playing, Scene scene) {
    for (Move move : choiceDice.shuffled(listed).stream().limit(EXTRA_LEGAL_MOVES).toList()) {
      if (!isAccepted(purity, move)) {
        violations.add(ViolationKind.LISTED_REFUSED, move, calls.current());
      }
    }
    List<Move> unlisted = badInput.moves(mode, scene);
    unlisted.removeAll(new HashSet<>(listed));
    for (Move move : unlisted) {
      if (isAccepted(purity, move) && !(playing && MoveGestures.mayBeUnlisted(mode, move))) {
        violations.add(ViolationKind.UNLISTED_ACCEPTED, move, calls.current());
      }
    }
    purity.requireUnchangedByAttempts();
    // A refusal may have beats too, and only a watched move draws them.
    playWatched(purity, choiceDice.pick(unlisted));
  }

  private boolean isAccepted(PurityChecker<S> purity, Move move) {
    calls.trying(played.then(move));
    if (purity.attempt(move) instanceof Outcome.Refused<S> refused) {
      resources.check(refused.reason(), calls.current());
      return false;
    }
    return true;
  }

  private void checkPreviews(PurityChecker<S> purity, Scene scene) {
    if (code.previewer().isPresent()) {
      Previewer<S> previewer = code.previewer().get();
      for (Move move : badInput.previews(mode, scene)) {
        purity
            .callPure("preview(" + move + ")", state -> previewer.preview(state, move))
            .ifPresent(preview -> resources.check(preview, played));
      }
    }
  }

  private Optional<Move> advice(PurityChecker<S> purity, Advisor<S> advisor, List<Move> listed) {
    Advice advice =
        purity.callReadOnly("advise()", state -> advisor.advise(state, Budget.of(ADVICE_BUDGET)));
    advice.reason().ifPresent(reason -> resources.check(reason, played));
    Optional<Move> move = advice.move();
    if (move.isPresent()
        && !listed.contains(move.get())
        && !(MoveGestures.mayBeUnlisted(mode, move.get()) && isAccepted(purity, move.get()))) {
      violations.add(ViolationKind.ILLEGAL_ADVICE, move.get(), played);
      return Optional.empty();
    }
    return move;
  }

  private Optional<S> advance(PurityChecker<S> purity, Move move) {
    if (playWatched(purity, move) instanceof Outcome.Accepted<S> next) {
      played = calls.current();
      return Optional.of(next.state());
    }
    violations.add(ViolationKind.LISTED_REFUSED, move, calls.current());
    return Optional.empty();
  }

  private Outcome<S> playWatched(PurityChecker<S> purity, Move move) {
    Reproduction attempt = played.then(move);
    calls.trying(attempt);
    PurityChecker.WatchedMove<S> watched = purity.play(move, mode, nanoClock);
    watched.beats().forEach(beat -> resources.check(beat, attempt));
    watched.standings().forEach(standing -> resources.check(standing, attempt));
    if (watched.outcome() instanceof Outcome.Refused<S> refused) {
      resources.check(refused.reason(), attempt);
    }
    return watched.outcome();
  }

  private PurityChecker<S> purityOf(S state) {
    return new PurityChecker<>(code, state, played, violations);
  }

  private <T> T call(GameCall call, Supplier<T> work) {
    calls.trying(played);
    return calls.call(call, work);
  }

  private void run(GameCall call, Runnable work) {
    calls.trying(played);
    calls.run(call, work);
  }
}
