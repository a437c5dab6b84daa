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
import java.util.function.ObjLongConsumer;
import parlour.host.core.game.Call;
import parlour.host.core.game.Game;
import parlour.host.core.text.Phrasebook;

/**
 * Shares a plan's games among threads. A hop to the game's guard for each move would cost more than
 * the move, so the bots call the game directly and this watches their pulse instead.
 */
final class Simulation {
  private static final Phrasebook TEXTS = Phrasebook.beside(Simulation.class);
  private static final long LOOK_MILLIS = 200;
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Game game;
  private final Plan plan;
  private final AtomicInteger dealt = new AtomicInteger();
  private final AtomicInteger done = new AtomicInteger();

  Simulation(Game game, Plan plan) {
    this.game = game;
    this.plan = plan;
  }

  /** Plays every game, telling {@code progress} now and then of the games and moves so far. */
  Report run(int threads, ObjLongConsumer<Integer> progress) {
    long start = System.nanoTime();
    List<Worker> workers = new ArrayList<>();
    for (int i = 0; i < Math.min(threads, plan.games()); i++) {
      workers.add(new Worker());
    }
    workers.forEach(Worker::start);
    Tally total = new Tally();
    try {
      for (Worker worker : workers) {
        total.addAll(
            await(
                worker,
                () ->
                    progress.accept(
                        done.get(), workers.stream().mapToLong(each -> each.pulse.get()).sum())));
      }
    } finally {
      dealt.set(plan.games());
    }
    return new Report(plan, total, (System.nanoTime() - start) / 1e9);
  }

  private Tally await(Worker worker, Runnable meanwhile) {
    long mostLooks = PATIENCE.plus(plan.thinking().orElse(Duration.ZERO)).toMillis() / LOOK_MILLIS;
    for (long stillLooks = 0; stillLooks < mostLooks; ) {
      long before = worker.pulse.get() + done.get();
      try {
        return worker.result.get(LOOK_MILLIS, TimeUnit.MILLISECONDS);
      } catch (ExecutionException e) {
        throw game.guard().explain(Call.PLAY, Objects.requireNonNullElse(e.getCause(), e));
      } catch (TimeoutException | InterruptedException e) {
        stillLooks = worker.pulse.get() + done.get() == before ? stillLooks + 1 : 0;
        meanwhile.run();
      }
    }
    throw TEXTS.refusal("hung", game.name(), worker.seed);
  }

  private final class Worker {
    private final CompletableFuture<Tally> result = new CompletableFuture<>();
    private volatile AtomicLong pulse = new AtomicLong();
    private volatile long seed;

    void start() {
      Thread thread = new Thread(this::play, "simulation");
      thread.setDaemon(true);
      thread.setUncaughtExceptionHandler((dead, fault) -> result.completeExceptionally(fault));
      thread.start();
    }

    private void play() {
      // Made on this thread, so that it does not share a cache line with another's.
      pulse = new AtomicLong();
      Bot<?> bot = new Bot<>(game, game.rules(), plan, pulse);
      Tally tally = new Tally();
      for (int next = dealt.getAndIncrement();
          next < plan.games();
          next = dealt.getAndIncrement()) {
        seed = plan.first().seed() + next;
        bot.play(seed, tally);
        done.incrementAndGet();
      }
      result.complete(tally);
    }
  }
}
