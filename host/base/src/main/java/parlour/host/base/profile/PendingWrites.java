package parlour.host.base.profile;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.thread.SerialExecutor;

/**
 * The writes to the profile that have failed. Each is tried again every second until it works. The
 * player is told when writing stops and when all is written again. Safe for any thread.
 *
 * <pre>{@code
 * private final PendingWrites.Write write = this::writeWhatIsUnsaved;
 *
 * pendingWrites.attempt(write, cause -> scoresNotSavedBecause(cause));
 * }</pre>
 */
@Component(service = PendingWrites.class)
public final class PendingWrites {
  private static final MessageBundle TEXTS = MessageBundle.beside(PendingWrites.class);
  private static final Duration RETRY_INTERVAL = Duration.ofSeconds(1);

  /** Writes all that its owner has unsaved, which may be nothing. It may be run on any thread. */
  @FunctionalInterface
  public interface Write {
    void run() throws IOException;
  }

  private record Failure(IOException exception, UnaryOperator<Message> notice) {}

  private final Notices notices;
  private final SerialExecutor retries = new SerialExecutor("write retries");
  private final Watchers watchers = new Watchers();
  private final Map<Write, Failure> failures = new LinkedHashMap<>();
  private final Set<String> postedKeys = new HashSet<>();
  private boolean retryIsScheduled;

  /** A signal, as at logout, ends the process without deactivating anything. */
  private final Thread retryAtExit = new Thread(this::retryNow, "last write retry");

  @Activate
  public PendingWrites(@Reference Notices notices) {
    this.notices = notices;
  }

  /**
   * Runs a write on this thread. If it fails it is kept, once however often it is attempted.
   *
   * @param notice makes the notice for the player from the cause of the failure
   */
  public void attempt(Write write, UnaryOperator<Message> notice) {
    Failure earlier = failureOf(write);
    try {
      write.run();
    } catch (IOException e) {
      keep(write, new Failure(e, notice));
      return;
    }
    if (earlier != null) {
      forget(write, earlier);
    }
  }

  /** Whether everything is written. */
  public synchronized boolean isEmpty() {
    return failures.isEmpty();
  }

  /** Why the oldest pending write fails, as a clause such as "the disk is full". */
  public synchronized Optional<Message> cause() {
    return failures.values().stream().findFirst().map(each -> SafeFiles.cause(each.exception));
  }

  /** Tells {@code watcher}, on any thread, when a write becomes pending or is done. */
  public Registration watch(Runnable watcher) {
    return watchers.add(watcher);
  }

  /** Tries every pending write, oldest first, and waits for the disk. */
  @Deactivate
  public void retryNow() {
    pending().forEach((write, failure) -> attempt(write, failure.notice));
  }

  private void retry() {
    synchronized (this) {
      retryIsScheduled = false;
    }
    retryNow();
  }

  private void keep(Write write, Failure failure) {
    Message notice = failure.notice.apply(SafeFiles.cause(failure.exception));
    boolean isNew;
    synchronized (this) {
      if (failures.isEmpty()) {
        setRetryAtExit(true);
      }
      isNew = failures.put(write, failure) == null;
      if (postedKeys.add(notice.key())) {
        notices.post(notice, failure.exception.toString());
      }
      if (!retryIsScheduled) {
        retryIsScheduled = true;
        Future<?> unused = retries.schedule(RETRY_INTERVAL, this::retry);
      }
    }
    if (isNew) {
      watchers.fire();
    }
  }

  /** Forgets a write, unless it has failed again since {@code failure}. */
  private void forget(Write write, Failure failure) {
    synchronized (this) {
      if (failures.remove(write, failure) && failures.isEmpty()) {
        setRetryAtExit(false);
        postedKeys.clear();
        notices.post(TEXTS.message("writes.working"));
      }
    }
    watchers.fire();
  }

  private void setRetryAtExit(boolean wanted) {
    try {
      if (wanted) {
        Runtime.getRuntime().addShutdownHook(retryAtExit);
      } else {
        Runtime.getRuntime().removeShutdownHook(retryAtExit);
      }
    } catch (IllegalStateException exiting) {
      // The hooks have been started already.
    }
  }

  private synchronized @Nullable Failure failureOf(Write write) {
    return failures.get(write);
  }

  private synchronized Map<Write, Failure> pending() {
    return new LinkedHashMap<>(failures);
  }
}
