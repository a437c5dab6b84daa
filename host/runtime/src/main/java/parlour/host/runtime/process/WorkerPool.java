package parlour.host.runtime.process;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import parlour.host.base.thread.SerialExecutor;

/** Ends the processes that are not in use: after a while, or sooner when there are many. */
final class WorkerPool {
  /** Fifty games that arrive at once must not leave fifty processes. */
  private static final int MAX_IDLE = 3;

  private final Duration idleTime;
  private final SerialExecutor timer = new SerialExecutor("idle games");
  private final Map<WorkerProcess, Integer> busy = new HashMap<>();

  /** Each idle process with its timeout, the one that was used longest ago first. */
  private final Map<WorkerProcess, Future<?>> idle = new LinkedHashMap<>();

  WorkerPool(Duration idleTime) {
    this.idleTime = idleTime;
  }

  /** Marks a process as in use until {@link #release}, unless it has ended. */
  synchronized boolean acquire(WorkerProcess process) {
    Optional.ofNullable(idle.remove(process)).ifPresent(timeout -> timeout.cancel(false));
    boolean alive = process.isAlive();
    if (alive) {
      busy.merge(process, 1, Integer::sum);
    }
    return alive;
  }

  synchronized void release(WorkerProcess process) {
    if (busy.merge(process, -1, Integer::sum) > 0) {
      return;
    }
    busy.remove(process);
    idle.put(process, timer.schedule(idleTime, () -> stopIfIdle(process)));
    idle.keySet().removeIf(each -> !each.isAlive());
    if (idle.size() > MAX_IDLE || timer.isClosed()) {
      idle.keySet().stream().findFirst().ifPresent(this::stopIfIdle);
    }
  }

  synchronized void close() {
    Future<?> unused = timer.close();
    idle.keySet().forEach(WorkerProcess::stop);
    busy.keySet().forEach(WorkerProcess::stop);
  }

  private synchronized void stopIfIdle(WorkerProcess process) {
    if (idle.remove(process) != null) {
      process.stop();
    }
  }
}
