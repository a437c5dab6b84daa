package parlour.host.core.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * A table's hints, outlook and autoplay. It is used on the table's lane and thinks on one of its
 * own, about one question at a time; the answer to a question that was overtaken is dropped.
 */
final class Coach {
  private static final Phrasebook TEXTS = Phrasebook.beside(Coach.class);
  private static final Duration HINT = Duration.ofMillis(250);
  private static final Duration PROOF = Duration.ofSeconds(2);
  private static final Duration LEAST = Duration.ofMillis(1);

  private final Lane table;
  private final Lane thinking;
  private final Table.Listener listener;
  private final BiConsumer<Playthrough, Move> play;
  private final BiConsumer<Playthrough, Change> show;
  private final Deque<Move> solution = new ArrayDeque<>();
  private Budget question = Budget.of(Duration.ZERO);
  private Future<?> nextMove = CompletableFuture.completedFuture(null);
  private Optional<Duration> pace = Optional.empty();
  private boolean watchingOutlook;

  Coach(
      Lane table,
      Table.Listener listener,
      BiConsumer<Playthrough, Move> play,
      BiConsumer<Playthrough, Change> show,
      Consumer<Refusal> onRefusal) {
    this.table = table;
    this.listener = listener;
    this.play = play;
    this.show = show;
    this.thinking = new Lane("advice", refusal -> table.run(() -> onRefusal.accept(refusal)));
  }

  void hint(Playthrough game) {
    stopAutoplay();
    ask(game, game.assistedPosition(), timeFor(game), listener::hinted);
  }

  void autoplay(Playthrough game, Duration newPace) {
    game.assistedPosition();
    if (pace.isEmpty()) {
      listener.autoplaying(true);
    }
    pace = Optional.of(newPace);
    goOn(game);
  }

  void stopAutoplay() {
    if (pace.isPresent()) {
      pace = Optional.empty();
      solution.clear();
      cancel();
      listener.autoplaying(false);
    }
  }

  void watchOutlook(boolean on) {
    watchingOutlook = on;
  }

  /** Takes up a new position. */
  void goOn(Playthrough game) {
    if (pace.isEmpty() || !game.view().isPlaying()) {
      stopAutoplay();
      lookAhead(game);
    } else if (!Clock.isQuick(game.view())) {
      planNextMove(game, pace.get());
    }
  }

  /** A game with a quick clock sets autoplay's pace itself, since advice would go stale. */
  void ticked(Playthrough game) {
    if (pace.isPresent() && Clock.isQuick(game.view())) {
      Duration time = game.view().mode().tick().orElseThrow().dividedBy(2);
      ask(game, game.assistedPosition(), time, advice -> playIfLegal(game, advice.move()));
    }
  }

  void lookAhead(Playthrough game) {
    View view = game.view();
    if (watchingOutlook && pace.isEmpty() && view.game().hasSolver() && view.mode().offersHints()) {
      ask(game, game.assistedPosition(), PROOF, advice -> {});
    }
  }

  void backToWinnable(Playthrough game) {
    searchBack(game, game.assistedPosition().step());
  }

  /** Drops the open question, since the position has changed. */
  void cancel() {
    question.cancel();
    question = Budget.of(Duration.ZERO);
    nextMove.cancel(false);
  }

  void close() {
    nextMove = thinking.finish(() -> {});
  }

  private void searchBack(Playthrough game, int step) {
    Position<?> earlier = game.beforeLastMove(step).orElseThrow(() -> TEXTS.refusal("no-winnable"));
    int earlierStep = earlier.step();
    ask(
        game,
        earlier,
        HINT,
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
    Duration time = game.view().game().hasSolver() ? PROOF : shortest(wait.dividedBy(2), HINT);
    ask(
        game,
        game.assistedPosition(),
        time.plus(LEAST),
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
    Budget asked = question;
    Runnable unlessOvertaken =
        () -> {
          if (asked.equals(question)) {
            move.run();
          }
        };
    nextMove = table.runAfter(wait, () -> listener.whenSeen(() -> table.run(unlessOvertaken)));
  }

  private void playIfLegal(Playthrough game, Optional<Move> advised) {
    View view = game.view();
    Optional<Move> legal = advised.filter(view.moves()::contains).filter(m -> !m.equals(Move.TICK));
    if (legal.isPresent()) {
      play.accept(game, legal.get());
    } else if (view.mode().tick().isPresent()) {
      // The advice is to wait, or a tick overtook it.
      solution.clear();
      goOn(game);
    } else {
      stopAutoplay();
    }
  }

  private void ask(Playthrough game, Position<?> position, Duration time, Consumer<Advice> then) {
    cancel();
    Budget budget = Budget.of(time);
    question = budget;
    thinking.run(
        () -> {
          Advice advice = game.adviseOn(position, budget);
          table.run(
              () -> {
                if (budget.equals(question)) {
                  if (watchingOutlook && position.step() == game.view().step()) {
                    listener.outlook(advice.outlook());
                  }
                  then.accept(advice);
                }
              });
        });
  }

  private static Duration timeFor(Playthrough game) {
    return game.view().game().hasSolver() ? PROOF : HINT;
  }

  private static Duration shortest(Duration one, Duration other) {
    return one.compareTo(other) < 0 ? one : other;
  }
}
