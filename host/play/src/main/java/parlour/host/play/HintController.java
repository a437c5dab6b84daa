package parlour.host.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.play.deal.DeclaredMoves;

/**
 * A session's hints, outlook and autoplay. It is confined to the session's thread, and runs the
 * advisor on a thread of its own, one request at a time. The answer to a cancelled request is
 * dropped.
 */
final class HintController {
  private static final MessageBundle TEXTS = MessageBundle.beside(HintController.class);
  private static final Duration HINT_TIME = Duration.ofMillis(250);
  private static final Duration SOLVER_TIME = Duration.ofSeconds(2);
  private static final Duration MIN_TIME = Duration.ofMillis(1);

  private final SerialExecutor sessionThread;
  private final SerialExecutor adviceThread;
  private final GameSession.Listener listener;
  private final BiConsumer<Playthrough, Move> play;
  private final BiConsumer<Playthrough, BoardChange> show;
  private final Deque<Move> solution = new ArrayDeque<>();
  private Budget request = Budget.of(Duration.ZERO);
  private Future<?> nextMove = CompletableFuture.completedFuture(null);
  private Optional<Duration> pace = Optional.empty();
  private boolean watchingOutlook;
  private boolean isPasted;
  private boolean awaitingAnswer;

  HintController(
      SerialExecutor sessionThread,
      GameSession.Listener listener,
      BiConsumer<Playthrough, Move> play,
      BiConsumer<Playthrough, BoardChange> show,
      Consumer<Throwable> onFailure) {
    this.sessionThread = sessionThread;
    this.listener = listener;
    this.play = play;
    this.show = show;
    this.adviceThread =
        new SerialExecutor(
            "advice", failure -> sessionThread.execute(() -> onFailure.accept(failure)));
  }

  void hint(Playthrough game) {
    stopAutoplay();
    ask(game, game.assistedPosition(), timeFor(game), listener::hinted);
  }

  /**
   * Finds a move to point out unasked, which is not held against the player as help. It never
   * cancels a request that the player made.
   */
  void suggest(Playthrough game) {
    if (!awaitingAnswer
        && pace.isEmpty()
        && game.view().isPlaying()
        && game.view().mode().offersHints()) {
      ask(game, game.now(), timeFor(game), advice -> advice.move().ifPresent(listener::suggested));
    }
  }

  void autoplay(Playthrough game, Duration newPace) {
    game.assistedPosition();
    if (pace.isEmpty()) {
      listener.autoplaying(true);
    }
    pace = Optional.of(newPace);
    positionChanged(game);
  }

  /** Autoplays these moves and no others. */
  void playAll(Playthrough game, List<Move> moves) {
    solution.addAll(moves);
    isPasted = true;
    pace = Optional.of(Duration.ZERO);
    listener.autoplaying(true);
    positionChanged(game);
  }

  void stopAutoplay() {
    if (pace.isPresent()) {
      pace = Optional.empty();
      isPasted = false;
      solution.clear();
      cancel();
      listener.autoplaying(false);
    }
  }

  void watchOutlook(boolean on) {
    watchingOutlook = on;
  }

  /** Continues autoplay, or asks for the outlook, in a new position. */
  void positionChanged(Playthrough game) {
    if (pace.isEmpty() || !game.view().isPlaying() || (isPasted && solution.isEmpty())) {
      stopAutoplay();
      requestOutlook(game);
    } else if (isPasted) {
      cancel();
      playAfter(pace.get(), () -> play.accept(game, solution.remove()));
    } else if (!TickClock.isQuick(game.view())) {
      planNextMove(game, pace.get());
    }
  }

  /** A game with a quick clock sets autoplay's pace itself, since advice would go stale. */
  void ticked(Playthrough game) {
    if (pace.isPresent() && !isPasted && TickClock.isQuick(game.view())) {
      Duration time = game.view().tickInterval().orElseThrow().dividedBy(2);
      ask(game, game.assistedPosition(), time, advice -> playIfLegal(game, advice.move()));
    }
  }

  void requestOutlook(Playthrough game) {
    PositionView view = game.view();
    if (watchingOutlook && pace.isEmpty() && view.game().hasSolver() && view.mode().offersHints()) {
      ask(game, game.assistedPosition(), SOLVER_TIME, advice -> {});
    }
  }

  void backToWinnable(Playthrough game) {
    searchBack(game, game.assistedPosition().step());
  }

  /** Cancels the open request, since the position has changed. */
  void cancel() {
    sessionThread.assertCurrent();
    request.cancel();
    awaitingAnswer = false;
    request = Budget.of(Duration.ZERO);
    nextMove.cancel(false);
  }

  void close() {
    nextMove = adviceThread.close();
  }

  private void searchBack(Playthrough game, int step) {
    Position earlier = game.beforeLastMove(step).orElseThrow(() -> TEXTS.error("no-winnable"));
    int earlierStep = earlier.step();
    ask(
        game,
        earlier,
        HINT_TIME,
        advice -> {
          if (advice.outlook() == Outlook.WINNABLE) {
            show.accept(game, game.rewind(earlierStep));
          } else {
            searchBack(game, earlierStep);
          }
        });
  }

  private void planNextMove(Playthrough game, Duration wait) {
    cancel();
    if (!solution.isEmpty()) {
      if (watchingOutlook) {
        listener.outlook(Outlook.WINNABLE);
      }
      playAfter(wait, () -> playIfLegal(game, Optional.of(solution.remove())));
      return;
    }
    long start = System.nanoTime();
    Duration time =
        game.view().game().hasSolver() ? SOLVER_TIME : shortest(wait.dividedBy(2), HINT_TIME);
    ask(
        game,
        game.assistedPosition(),
        time.plus(MIN_TIME),
        advice -> {
          if (advice.outlook() == Outlook.WINNABLE) {
            solution.addAll(advice.plan());
            solution.poll();
          }
          Duration rest = wait.minusNanos(System.nanoTime() - start);
          playAfter(rest, () -> playIfLegal(game, advice.move()));
        });
  }

  private void playAfter(Duration wait, Runnable move) {
    Budget asked = request;
    Runnable unlessOvertaken =
        () -> {
          if (asked.equals(request)) {
            move.run();
          }
        };
    nextMove =
        sessionThread.schedule(
            wait, () -> listener.whenSeen(() -> sessionThread.execute(unlessOvertaken)));
  }

  private void playIfLegal(Playthrough game, Optional<Move> advised) {
    PositionView view = game.view();
    Optional<Move> legal =
        advised
            .filter(move -> !move.equals(Move.TICK))
            .filter(
                move ->
                    view.moves().contains(move) || DeclaredMoves.mayBeUnlisted(view.mode(), move));
    if (legal.isPresent()) {
      play.accept(game, legal.get());
    } else if (view.mode().tick().isPresent()) {
      // The advice is to wait, or a tick overtook it.
      solution.clear();
      positionChanged(game);
    } else {
      stopAutoplay();
    }
  }

  private void ask(Playthrough game, Position position, Duration time, Consumer<Advice> then) {
    cancel();
    Budget budget = Budget.of(time);
    request = budget;
    awaitingAnswer = true;
    adviceThread.execute(
        () -> {
          Advice advice = position.game().runtime().advise(position.state(), budget);
          sessionThread.execute(
              () -> {
                if (budget.equals(request)) {
                  awaitingAnswer = false;
                  if (watchingOutlook && position.step() == game.view().step()) {
                    listener.outlook(advice.outlook());
                  }
                  then.accept(advice);
                }
              });
        });
  }

  private static Duration timeFor(Playthrough game) {
    return game.view().game().hasSolver() ? SOLVER_TIME : HINT_TIME;
  }

  private static Duration shortest(Duration one, Duration other) {
    return one.compareTo(other) < 0 ? one : other;
  }
}
