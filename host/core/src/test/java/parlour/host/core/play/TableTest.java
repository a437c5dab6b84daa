package parlour.host.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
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
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Solver;
import parlour.api.Status;
import parlour.host.core.game.Game;
import parlour.host.core.race.Race;
import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;

class TableTest implements Table.Listener {
  @TempDir Path home;
  private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
  private Run run;
  private Table table;

  @BeforeEach
  void layTheTable() {
    run = new Run(home);
    table = new Table(run.playthroughs, this);
  }

  @AfterEach
  void clearIt() {
    table.close().join();
  }

  @Test
  void inputIsPlayedInOrderAndNoneIsDropped() {
    table.open(() -> run.start("solo"));
    for (int i = 0; i < 50; i++) {
      table.play(Race.ROLL);
    }
    table.play(Race.JUMP);
    assertThat(await(View.class, view -> !view.isPlaying()).turn()).isEqualTo(51);
  }

  @Test
  void theComputerAnswersBeforeThePlayersNextMove() {
    table.open(() -> run.start("duel"));
    table.play(Race.ROLL);
    table.play(Race.ROLL);
    table.undo();
    await(View.class, view -> view.step() == 4);
    assertThat(await(View.class, view -> true).step()).isEqualTo(2);
  }

  @Test
  void newGameCanBeUndoneAndRedoneAfterARestart() {
    View old = Run.roll(run.start("solo"), 4);
    View fresh = run.start("solo").view();
    run.playthroughs.closeAll();

    table.open(run::resume);
    table.undo();
    assertThat(await(View.class, view -> view.id().equals(old.id())).turn()).isEqualTo(4);
    table.redo();
    assertThat(await(View.class, view -> true).id()).isEqualTo(fresh.id());
  }

  @Test
  void theClockTicksAndUndoPausesIt() {
    table.open(() -> run.start("timed"));
    table.play(Race.ROLL);
    await(View.class, view -> view.step() >= 3);
    table.undo();
    await(String.class, "paused"::equals);

    table.play(Race.ROLL);
    table.close().join();
    assertThat(heard).isEmpty();
    assertThat(run.resume().view().turn()).isZero();
  }

  @Test
  void aQuickClockWaitsForThePlayersFirstMove() {
    View dealt = run.start("timed").view();
    Lane lane = new Lane("clock", heard::add);
    Clock clock = new Clock(lane, () -> {}, paused -> {});
    lane.run(
        () -> {
          clock.set(dealt);
          clock.follow(dealt);
          heard.add(clock.isRunning());
          clock.start(dealt);
          heard.add(clock.isRunning());
        });
    lane.finish(clock::stop).join();
    assertThat(heard).containsExactly(false, true);
  }

  @Test
  void aResumedTimedGameStartsPaused() {
    run.start("timed").play(Move.TICK, false);
    table.open(run::resume);
    assertThat(await(String.class, event -> true)).isEqualTo("paused");
  }

  @Test
  void autoplayFollowsASolversPlanToTheWin() {
    table.open(() -> run.playthroughs.start(withSolver(), run.deal("solo", 30)));
    table.autoplay(Duration.ZERO);
    View end = await(View.class, view -> !view.isPlaying());
    assertThat(end.standing().status()).isEqualTo(Status.WON);
    assertThat(end.assisted()).isTrue();
    await(String.class, "by hand"::equals);
  }

  @Test
  void aQuickClockSetsThePaceOfAutoplay() {
    Game rolling = advisedBy((track, budget) -> Advice.of(Race.ROLL));
    table.open(() -> run.playthroughs.start(rolling, run.deal("timed", 10)));
    table.autoplay(Duration.ofHours(1));
    View end = await(View.class, view -> !view.isPlaying());
    assertThat(end.step()).isGreaterThanOrEqualTo(2 * end.turn());
  }

  @Test
  void aSolverLightsTheOutlookAndFindsTheLastWinnableMove() {
    table.open(() -> run.playthroughs.start(withSolver(), run.deal("solo", 1_000)));
    table.watchOutlook(true);
    for (int i = 0; i < 9; i++) {
      table.play(Race.ROLL);
    }
    await(View.class, view -> view.turn() == 9);
    assertThat(await(Outlook.class, outlook -> true)).isEqualTo(Outlook.LOST);

    table.backToWinnable();
    assertThat(await(View.class, view -> true).standing().score()).isBetween(1L, 6L);
    assertThat(await(Outlook.class, outlook -> true)).isEqualTo(Outlook.WINNABLE);
  }

  @Test
  void theOutlookStaysLitWhileTheSolutionPlays() {
    table.open(() -> run.playthroughs.start(withSolver(), run.deal("solo", 100)));
    table.watchOutlook(true);
    table.autoplay(Duration.ZERO);
    await(View.class, view -> view.turn() == 1);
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
    table.open(() -> run.playthroughs.start(slow, run.deal("solo", 30)));
    table.hint();
    table.play(Race.ROLL);
    table.hint();
    await(View.class, view -> view.turn() == 1);
    assertThat(await(Advice.class, advice -> true).move()).contains(Race.ROLL);
    assertThat(thinking.getCount()).isZero();
  }

  @Test
  void anUpdateAndARemovalReachTheTable() {
    Game next = new Race().load("second");
    table.open(() -> run.start("solo"));
    await(View.class, view -> true);

    run.playthroughs.carryOver(next, false, () -> {});
    assertThat(await(View.class, view -> true).game()).isEqualTo(next);
    run.playthroughs.release(next);
    assertThat(await(Message.class, reason -> true).toString()).startsWith("Race was removed");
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
        if (event instanceof Refusal refusal) {
          throw refusal;
        } else if (type.isInstance(event) && wanted.test(type.cast(event))) {
          return type.cast(event);
        }
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void changed(Change change) {
    heard.add(change.view());
  }

  @Override
  public void refused(Refusal refusal) {
    heard.add(refusal);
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
