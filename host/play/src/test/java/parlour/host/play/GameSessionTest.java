package parlour.host.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Outlook;
import parlour.api.Scene;
import parlour.api.Solver;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.race.Race;
import parlour.host.play.race.Relay;
import parlour.host.runtime.Game;

class GameSessionTest implements GameSession.Listener {
  @TempDir Path home;
  private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
  private Run run;
  private GameSession session;

  @BeforeEach
  void openSession() {
    run = new Run(home);
    session = new GameSession(run.playthroughs, this);
  }

  @AfterEach
  void closeSession() {
    session.close().join();
  }

  @Test
  void inputIsPlayedInOrderAndNoneIsDropped() {
    session.open(() -> run.start("solo"));
    for (int i = 0; i < 50; i++) {
      session.play(Race.ROLL);
    }
    session.play(Race.JUMP);
    assertThat(await(PositionView.class, view -> !view.isPlaying()).turn()).isEqualTo(51);
  }

  @Test
  void anErrorOnTheSessionsThreadIsReported() throws InterruptedException {
    session.open(
        () -> {
          throw new OutOfMemoryError("Java heap space");
        });
    assertThat((Throwable) heard.take()).hasMessageContaining("Java heap space");
  }

  @Test
  void tryingAgainPlaysTheMoveThatFailedEvenIfItWasTheComputers() {
    Set<Move> failed = ConcurrentHashMap.newKeySet();
    Game flaky =
        new Race() {
          @Override
          public Outcome<Track> play(Track track, Move move, Turn<Track> turn) {
            if (failed.add(move)) {
              throw new IllegalStateException("once");
            }
            return super.play(track, move, turn);
          }
        }.load("first");
    session.open(
        () ->
            run.playthroughs.start(
                flaky,
                Deals.validate(flaky, DealRequest.of(Deals.mode(flaky, "duel").defaults()))));

    session.play(Race.ROLL);
    for (int faults = 0; faults < 2; faults++) {
      assertThatThrownBy(() -> await(PositionView.class, view -> false))
          .hasMessageContaining("once");
      session.retry();
    }

    assertThat(await(PositionView.class, view -> true).step()).isEqualTo(2);
  }

  @Test
  void anExportAfterClosingFailsAtOnce() {
    session.open(() -> run.start("solo"));
    session.close().join();
    assertThat(session.export(home.resolve("late.parlour"))).isCompletedExceptionally();
  }

  @Test
  void theComputerAnswersBeforeThePlayersNextMove() {
    session.open(() -> run.start("duel"));
    session.play(Race.ROLL);
    session.play(Race.ROLL);
    session.undo();
    await(PositionView.class, view -> view.step() == 4);
    assertThat(await(PositionView.class, view -> true).step()).isEqualTo(2);
  }

  @Test
  void newGameCanBeUndoneAndRedoneAfterARestart() {
    PositionView old = Run.roll(run.start("solo"), 4);
    PositionView fresh = run.start("solo").view();
    run.playthroughs.closeAll();

    session.open(run::resume);
    session.undo();
    assertThat(await(PositionView.class, view -> view.id().equals(old.id())).turn()).isEqualTo(4);
    session.redo();
    assertThat(await(PositionView.class, view -> true).id()).isEqualTo(fresh.id());
  }

  @Test
  void theClockTicksAndUndoPausesIt() {
    session.open(() -> run.start("timed"));
    session.play(Race.ROLL);
    await(PositionView.class, view -> view.step() >= 3);
    session.undo();
    await(String.class, "paused"::equals);

    session.play(Race.ROLL);
    session.close().join();
    assertThat(heard).isEmpty();
    assertThat(run.resume().view().turn()).isZero();
  }

  @Test
  void aQuickClockWaitsForThePlayersFirstMove() {
    PositionView dealt = run.start("timed").view();
    SerialExecutor executor = new SerialExecutor("clock", heard::add);
    TickClock clock = new TickClock(executor, () -> {}, paused -> {});
    executor.execute(
        () -> {
          clock.reset(dealt);
          clock.update(dealt);
          heard.add(clock.isRunning());
          clock.start(dealt);
          heard.add(clock.isRunning());
        });
    executor.close(clock::stop).join();
    assertThat(heard).containsExactly(false, true);
  }

  @Test
  void aResumedTimedGameStartsPaused() {
    run.start("timed").play(Move.TICK, false);
    session.open(run::resume);
    assertThat(await(String.class, event -> true)).isEqualTo("paused");
  }

  @Test
  void autoplayFollowsASolversPlanToTheWin() {
    session.open(() -> run.playthroughs.start(withSolver(), run.deal("solo", 30)));
    session.autoplay(Duration.ZERO);
    PositionView end = await(PositionView.class, view -> !view.isPlaying());
    assertThat(end.standing().status()).isEqualTo(Status.WON);
    assertThat(end.assisted()).isTrue();
    assertThat(end.earns()).isFalse();
    await(String.class, "by hand"::equals);
  }

  @Test
  void aQuickClockSetsThePaceOfAutoplay() {
    Game rolling = advisedBy((track, budget) -> Advice.of(Race.ROLL));
    session.open(() -> run.playthroughs.start(rolling, run.deal("timed", 10)));
    session.autoplay(Duration.ofHours(1));
    PositionView end = await(PositionView.class, view -> !view.isPlaying());
    assertThat(end.step()).isGreaterThanOrEqualTo(2 * end.turn());
  }

  @Test
  void aSolverLightsTheOutlookAndFindsTheLastWinnableMove() {
    session.open(() -> run.playthroughs.start(withSolver(), run.deal("solo", 1_000)));
    session.watchOutlook(true);
    for (int i = 0; i < 9; i++) {
      session.play(Race.ROLL);
    }
    await(PositionView.class, view -> view.turn() == 9);
    assertThat(await(Outlook.class, outlook -> true)).isEqualTo(Outlook.LOST);

    session.backToWinnable();
    assertThat(await(PositionView.class, view -> true).standing().score()).isBetween(1L, 6L);
    assertThat(await(Outlook.class, outlook -> true)).isEqualTo(Outlook.WINNABLE);
  }

  @Test
  void theOutlookStaysLitWhileTheSolutionPlays() {
    session.open(() -> run.playthroughs.start(withSolver(), run.deal("solo", 100)));
    session.watchOutlook(true);
    session.autoplay(Duration.ZERO);
    await(PositionView.class, view -> view.turn() == 1);
    assertThat(await(Object.class, event -> true)).isEqualTo(Outlook.WINNABLE);
  }

  @Test
  void aMoveCancelsTheAdvisorInsteadOfWaitingForIt() {
    CountDownLatch thinking = new CountDownLatch(1);
    Game slow =
        advisedBy(
            (track, budget) -> {
              thinking.countDown();
              while (!budget.isSpent()) {
                Thread.onSpinWait();
              }
              return Advice.of(track.run() == 0 ? Race.JUMP : Race.ROLL);
            });
    session.open(() -> run.playthroughs.start(slow, run.deal("solo", 30)));
    session.hint();
    session.play(Race.ROLL);
    session.hint();
    await(PositionView.class, view -> view.turn() == 1);
    assertThat(await(Advice.class, advice -> true).move()).contains(Race.ROLL);
    assertThat(thinking.getCount()).isZero();
  }

  @Test
  void anUpdateAndARemovalReachTheTable() {
    Game next = new Race().load("second");
    session.open(() -> run.start("solo"));
    await(PositionView.class, view -> true);

    run.playthroughs.update(next, false, () -> {});
    assertThat(await(PositionView.class, view -> true).game()).isEqualTo(next);
    run.playthroughs.release(next);
    assertThat(await(Message.class, reason -> true).toString()).startsWith("Race was removed");
  }

  @Test
  void restartingADailyKeepsItsDealAndItsDayAndLeavesTheModesGameAlone() {
    PositionView own = Run.roll(run.start("solo"), 2);
    session.open(() -> run.playthroughs.daily(run.race, LocalDate.of(2026, 3, 14)));
    session.play(Race.JUMP);
    PositionView lost = await(PositionView.class, view -> !view.isPlaying());

    session.restart();

    PositionView again = await(PositionView.class, view -> true);
    assertThat(again.deal()).isEqualTo(lost.deal());
    assertThat(again.turn()).isZero();
    assertThat(run.playthroughs.peek(run.race, own.mode()).map(PositionView::id))
        .contains(own.id());
  }

  @Test
  void aSuggestionIsNoHelp() {
    session.open(
        () ->
            run.playthroughs.start(
                advisedBy((track, budget) -> Advice.of(Race.ROLL)), run.deal("solo", 30)));

    session.suggest();

    session.play(await(Move.class, move -> true));
    assertThat(await(PositionView.class, view -> view.turn() == 1).assisted()).isFalse();
  }

  @Test
  void aSuggestionDoesNotCancelAHintThatWasAskedFor() {
    CompletableFuture<Advice> answer = new CompletableFuture<>();
    session.open(
        () ->
            run.playthroughs.start(
                advisedBy((track, budget) -> answer.join()), run.deal("solo", 30)));

    session.hint();
    session.suggest();
    session.export(home.resolve("after-both.parlour")).join();
    answer.complete(Advice.of(Race.ROLL));

    assertThat(await(Advice.class, advice -> true).move()).contains(Race.ROLL);
  }

  @Test
  void theClockFollowsThePositionsInterval() {
    openRelay(Relay.QUICKENING);

    session.play(Race.ROLL);

    assertThat(await(PositionView.class, view -> view.step() == 3).turn()).isEqualTo(1);
  }

  @Test
  void aPuzzleThatGoesByTimeIsPausedAndTakesNoMoveMeanwhile() {
    openRelay(Relay.PUZZLE);
    session.pause(true);
    session.play(Race.JUMP);
    session.pause(false);
    session.play(Race.ROLL);

    await(String.class, "paused"::equals);
    await(String.class, "running"::equals);
    assertThat(await(PositionView.class, view -> view.turn() == 1).isPlaying()).isTrue();
  }

  @Test
  void aPreviewIsOfThePositionAfterTheMovesBeforeIt() {
    openRelay(Relay.CAMPAIGN);
    session.play(Race.ROLL);

    Optional<Scene> preview = session.preview(Move.parse("tap:0,0")).join();

    long score = await(PositionView.class, view -> view.turn() == 1).standing().score();
    assertThat(preview.map(Scene::width)).contains(score + 1.0);
    assertThat(session.preview(Move.parse("stroke:0,0")).join()).isEmpty();
  }

  @Test
  void aPastedSolutionIsPlayedToItsEndAndCopiedBack() {
    openRelay(Relay.CAMPAIGN);

    session.pasteSolution("rrr");

    assertThat(await(PositionView.class, view -> view.turn() == 3).earns()).isFalse();
    await(String.class, "by hand"::equals);
    assertThat(session.copySolution().join()).isEqualTo("rrr");
  }

  private void openRelay(Mode mode) {
    Game relay = new Relay().load("first");
    session.open(
        () ->
            run.playthroughs.start(
                relay, Deals.validate(relay, DealRequest.of(mode.defaults().with("goal", 1_000)))));
  }

  /** Calls a long race lost once the runner is past 6, and rolls on otherwise. */
  private static Game withSolver() {
    Solver<Race.Track> solver =
        (track, budget) ->
            new Advice(
                List.of(Race.ROLL, Race.ROLL),
                track.goal() > 100 && track.run() > 6 ? Outlook.LOST : Outlook.WINNABLE);
    return advisedBy(solver);
  }

  private static Game advisedBy(Advisor<Race.Track> advisor) {
    return new Race() {
      @Override
      public Optional<Advisor<Track>> advisor() {
        return Optional.of(advisor);
      }
    }.load("first");
  }

  private <T> T await(Class<T> type, Predicate<T> wanted) {
    try {
      while (true) {
        Object event = heard.poll(1, TimeUnit.MINUTES);
        assertThat(event).isNotNull();
        if (event instanceof UserFacingException error) {
          throw error;
        } else if (type.isInstance(event) && wanted.test(type.cast(event))) {
          return type.cast(event);
        }
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void changed(BoardChange change) {
    heard.add(change.view());
  }

  @Override
  public void refused(UserFacingException error) {
    heard.add(error);
  }

  @Override
  public void ended(Message reason) {
    heard.add(reason);
  }

  @Override
  public void paused(boolean paused) {
    heard.add(paused ? "paused" : "running");
  }

  @Override
  public void suggested(Move move) {
    heard.add(move);
  }

  @Override
  public void hinted(Advice advice) {
    heard.add(advice);
  }

  @Override
  public void outlook(Outlook outlook) {
    heard.add(outlook);
  }

  @Override
  public void autoplaying(boolean autoplaying) {
    heard.add(autoplaying ? "autoplay" : "by hand");
  }
}
