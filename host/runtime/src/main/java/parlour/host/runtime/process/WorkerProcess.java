package parlour.host.runtime.process;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.runtime.Deadlines;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameJob;
import parlour.host.runtime.wire.Failure;
import parlour.host.runtime.wire.PipeFrame;
import parlour.host.runtime.wire.Request;
import parlour.host.runtime.wire.WireFormat;

/**
 * One running process of a game, and the requests that wait for it. Nothing that it sends is
 * trusted: one that is late, or sends anything but a valid reply, is killed.
 */
final class WorkerProcess {
  private static final MessageBundle TEXTS = MessageBundle.beside(WorkerProcess.class);

  /** The process times its game's calls too, and its report of a hang has a stack trace. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  private static final Duration POLL_INTERVAL = Duration.ofMillis(20);
  private static final int FIRST_SIGNAL_STATUS = 129;

  private final String name;
  private final int heapMegabytes;
  private final Duration callTimeout;
  private final CompletableFuture<Process> process = new CompletableFuture<>();
  private final CompletableFuture<Message> ending = new CompletableFuture<>();
  private final ErrorOutput errorOutput = new ErrorOutput();
  private final Map<Integer, Pending> pending = new ConcurrentHashMap<>();
  private final AtomicInteger lastId = new AtomicInteger();

  /** A process that does not read its input must not block the caller past its deadline. */
  private final SerialExecutor sender = new SerialExecutor("game requests");

  private final WireFormat requests = new WireFormat();

  /** A request that has been sent. Its reply is the result, a {@link Failure}, or else a cause. */
  private record Pending(
      Type resultType,
      CompletableFuture<Object> reply,
      AtomicBoolean alive,
      Consumer<GameJob.Progress> onProgress) {}

  /** The process ended before it replied. */
  private record Ended(Message cause) {}

  WorkerProcess(ProcessBuilder command, String name, int heapMegabytes, Duration callTimeout) {
    this.name = name;
    this.heapMegabytes = heapMegabytes;
    this.callTimeout = callTimeout;
    // Bubblewrap dies with the thread that started it, and this thread lasts as long as it does.
    DaemonThreads.start("game replies", () -> supervise(command));
  }

  boolean isAlive() {
    return !ending.isDone();
  }

  /** Sends a request and waits for its result, for the call timeout and {@code extra}. */
  <R> R call(Request<R> request, GameCall call, Duration extra, MessageBundle texts) {
    return call(request, call, extra, texts, () -> false, progress -> {});
  }

  /** As above, and passes on a cancellation and a job's progress. */
  @SuppressWarnings("unchecked") // The reply was read as the request's result type.
  <R> R call(
      Request<R> request,
      GameCall call,
      Duration extra,
      MessageBundle texts,
      BooleanSupplier cancelled,
      Consumer<GameJob.Progress> onProgress) {
    int id = lastId.incrementAndGet();
    Pending waiting =
        new Pending(
            request.resultType(), new CompletableFuture<>(), new AtomicBoolean(), onProgress);
    pending.put(id, waiting);
    try {
      if (!isAlive()) {
        waiting.reply.complete(new Ended(ending.join()));
      }
      sender.execute(
          () ->
              send(
                  new PipeFrame(
                      id, PipeFrame.Kind.REQUEST, requests.write(request, Request.class))));
      Object reply =
          await(
                  id,
                  waiting,
                  callTimeout.plus(extra).plus(GRACE),
                  cancelled,
                  request instanceof Request.RunJob)
              .orElseThrow(() -> GameFaultException.hung(name, call, errorOutput.tail()));
      if (reply instanceof Ended ended) {
        throw new GameFaultException(
            TEXTS.message("ended", name, call.activity(), ended.cause), errorOutput.tail(), true);
      } else if (reply instanceof Failure failure) {
        throw failure.toException(texts);
      }
      return (R) reply;
    } catch (GameFaultException fault) {
      if (fault.isFatal()) {
        stop();
      }
      throw fault;
    } finally {
      pending.remove(id);
    }
  }

  /** Ends the process and any that it started, without waiting. */
  void stop() {
    end(TEXTS.message("ended.stopped"));
  }

  /** Closes the process's input, which ends it, and says whether its status was 0 in that time. */
  boolean exitNormally(Duration limit) throws IOException {
    Process started = process.join();
    started.getOutputStream().close();
    return started
        .onExit()
        .thenApply(ended -> ended.exitValue() == 0)
        .completeOnTimeout(false, limit.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /** Empty if the time ran out. Only a job can have more time, by showing that it is alive. */
  private Optional<Object> await(
      int id, Pending waiting, Duration limit, BooleanSupplier cancelled, boolean isJob) {
    boolean cancelSent = false;
    for (Duration left = limit; !left.isNegative(); left = left.minus(POLL_INTERVAL)) {
      try {
        return Optional.of(Deadlines.await(waiting.reply, POLL_INTERVAL));
      } catch (ExecutionException | TimeoutException notYet) {
        if (!cancelSent && cancelled.getAsBoolean()) {
          cancelSent = true;
          sender.execute(() -> send(new PipeFrame(id, PipeFrame.Kind.CANCEL, "")));
        }
        left = isJob && waiting.alive.getAndSet(false) ? limit : left;
      }
    }
    return Optional.empty();
  }

  private void send(PipeFrame frame) {
    try {
      OutputStream out = process.get().getOutputStream();
      out.write(frame.toBytes());
      out.flush();
    } catch (IOException | ExecutionException | InterruptedException ended) {
      // The thread that reads replies finds out why, and fails the request.
    }
  }

  private void supervise(ProcessBuilder command) {
    Process started;
    try {
      started = command.start();
    } catch (IOException e) {
      errorOutput.append(e.toString());
      process.completeExceptionally(e);
      stop();
      return;
    }
    process.complete(started);
    errorOutput.drain(started.getErrorStream());
    try (DataInputStream in = new DataInputStream(started.getInputStream())) {
      WireFormat replies = new WireFormat();
      while (isAlive()) {
        receive(PipeFrame.read(in, PipeFrame.MAX_BYTES), replies);
      }
    } catch (EOFException e) {
      end(causeOfExit(started));
    } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
      errorOutput.append("\n" + e);
      end(TEXTS.message("ended.garbled"));
    }
  }

  private void receive(PipeFrame frame, WireFormat replies) {
    Pending waiting = pending.get(frame.id());
    if (waiting == null) {
      throw new IllegalStateException("A reply to no request");
    }
    switch (frame.kind()) {
      case RESULT -> waiting.reply.complete(replies.read(frame.body(), waiting.resultType));
      case FAILURE -> waiting.reply.complete(replies.read(frame.body(), Failure.class));
      case PROGRESS -> {
        waiting.alive.set(true);
        if (!frame.body().isEmpty()) {
          waiting.onProgress.accept(
              (GameJob.Progress) replies.read(frame.body(), GameJob.Progress.class));
        }
      }
      case REQUEST, CANCEL -> throw new IllegalStateException("A request in place of a reply");
    }
  }

  private Message causeOfExit(Process started) {
    CompletableFuture.allOf(started.onExit(), errorOutput.drained())
        .completeOnTimeout(null, GRACE.toMillis(), TimeUnit.MILLISECONDS)
        .join();
    if (started.isAlive()) {
      return TEXTS.message("ended.garbled");
    } else if (errorOutput.tail().contains("OutOfMemoryError")
        || errorOutput.tail().contains("Not enough space")) {
      return TEXTS.message("ended.memory", heapMegabytes);
    }
    int status = started.exitValue();
    return TEXTS.message(
        status < 0 || status >= FIRST_SIGNAL_STATUS ? "ended.crash" : "ended.exit",
        Integer.toString(status));
  }

  private void end(Message cause) {
    if (ending.complete(cause)) {
      Future<?> unused =
          process.thenAccept(
              started -> {
                // Through the handle, since Process would wait to close a pipe that is being
                // written.
                started.descendants().forEach(ProcessHandle::destroyForcibly);
                started.toHandle().destroyForcibly();
              });
      pending.values().forEach(waiting -> waiting.reply.complete(new Ended(cause)));
      unused = sender.close();
    }
  }
}
