package parlour.host.cli.simulate;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameJob;
import parlour.host.runtime.local.LocalRuntime;

/**
 * Shares a plan's games among threads. Handing each move to the game's executor would cost more
 * than the move, so the players call the game directly, and this detects a hang from their step
 * counts.
 */
final class Simulation {
  private static final MessageBundle TEXTS = MessageBundle.beside(Simulation.class);
  private static final long POLL_MILLIS = 200;
  private static final Duration STALL_TIMEOUT = Duration.ofSeconds(30);

  private final Game game;
  private final SimulationPlan plan;
  private final AtomicInteger dealt = new AtomicInteger();
  private final AtomicInteger done = new AtomicInteger();

  Simulation(Game game, SimulationPlan plan) {
    this.game = game;
    this.plan = plan;
  }

  /** Plays every game, telling {@code progress} now and then of the games and moves so far. */
  SimulationReport run(int threads, Consumer<GameJob.Progress> progress) {
    long start = System.nanoTime();
    List<SimulationThread> workers = new ArrayList<>();
    for (int i = 0; i < Math.min(threads, plan.games()); i++) {
      workers.add(new SimulationThread());
    }
    workers.forEach(SimulationThread::start);
    SimulationTotals total = new SimulationTotals();
    try {
      for (SimulationThread worker : workers) {
        total.addAll(
            await(
                worker,
                () ->
                    progress.accept(
                        new GameJob.Progress(
                            done.get(),
                            workers.stream().mapToLong(each -> each.stepCount.get()).sum()))));
      }
    } finally {
      dealt.set(plan.games());
    }
    return new SimulationReport(plan, total, (System.nanoTime() - start) / 1e9);
  }

  private SimulationTotals await(SimulationThread worker, Runnable onPoll) {
    long maxIdlePolls =
        STALL_TIMEOUT.plus(plan.adviceBudget().orElse(Duration.ZERO)).toMillis() / POLL_MILLIS;
    for (long idlePolls = 0; idlePolls < maxIdlePolls; ) {
      long before = worker.stepCount.get() + done.get();
      try {
        return worker.result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (ExecutionException e) {
        throw LocalRuntime.of(game)
            .executor()
            .explain(GameCall.PLAY, Objects.requireNonNullElse(e.getCause(), e));
      } catch (TimeoutException | InterruptedException e) {
        idlePolls = worker.stepCount.get() + done.get() == before ? idlePolls + 1 : 0;
        onPoll.run();
      }
    }
    throw TEXTS.error("hung", game.name(), worker.seed);
  }

  private final class SimulationThread {
    private final CompletableFuture<SimulationTotals> result = new CompletableFuture<>();
    private volatile AtomicLong stepCount = new AtomicLong();
    private volatile long seed;

    void start() {
      Thread thread = DaemonThreads.named("simulation").newThread(this::play);
      thread.setUncaughtExceptionHandler((dead, fault) -> result.completeExceptionally(fault));
      thread.start();
    }

    private void play() {
      LocalRuntime.of(game).executor().applyContextClassLoader();
      // Made on this thread, so that it does not share a cache line with another's.
      stepCount = new AtomicLong();
      SimulatedPlayer<?> player =
          new SimulatedPlayer<>(game, LocalRuntime.of(game).code(), plan, stepCount);
      SimulationTotals totals = new SimulationTotals();
      for (int next = dealt.getAndIncrement();
          next < plan.games();
          next = dealt.getAndIncrement()) {
        seed = plan.firstDeal().seed() + next;
        player.play(seed, totals);
        done.incrementAndGet();
      }
      result.complete(totals);
    }
  }
}
