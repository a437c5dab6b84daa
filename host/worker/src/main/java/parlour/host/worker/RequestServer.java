package parlour.host.worker;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import parlour.api.Budget;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameJob;
import parlour.host.runtime.GameState;
import parlour.host.runtime.wire.Failure;
import parlour.host.runtime.wire.PipeFrame;
import parlour.host.runtime.wire.Request;
import parlour.host.runtime.wire.WireFormat;

/** Carries out each of the host's requests on a thread of its own, and sends the reply. */
final class RequestServer {
  private static final MessageBundle TEXTS = MessageBundle.beside(RequestServer.class);
  private static final Duration KEEP_ALIVE_INTERVAL = Duration.ofMillis(500);

  /** Play needs the latest state and an advisor's. The host makes any other again. */
  private static final int MAX_STATES = 32;

  private final HostedGame game;
  private final OutputStream out;
  private final WireFormat requests = new WireFormat();
  private final WireFormat replies = new WireFormat();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(DaemonThreads.named("request"));
  private final SerialExecutor timer = new SerialExecutor("keep alive");
  private final Map<Integer, RunningRequest> running = new ConcurrentHashMap<>();
  private final AtomicLong lastStateId = new AtomicLong();
  private final Map<Long, GameState> states =
      Collections.synchronizedMap(
          new LinkedHashMap<>(MAX_STATES, 0.75f, /* accessOrder= */ true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Long, GameState> eldest) {
              return size() > MAX_STATES;
            }
          });

  RequestServer(HostedGame game, OutputStream out) {
    this.game = game;
    this.out = out;
  }

  /** Takes the next frame from the host, without waiting for the game. */
  void accept(PipeFrame frame) {
    if (frame.kind() == PipeFrame.Kind.CANCEL) {
      Optional.ofNullable(running.get(frame.id())).ifPresent(RunningRequest::cancel);
      return;
    }
    Request<?> request = requests.readRequest(frame.body());
    RunningRequest worker = new RunningRequest(frame.id());
    running.put(frame.id(), worker);
    threads.execute(() -> answer(frame.id(), request, worker));
  }

  private void answer(int id, Request<?> request, RunningRequest worker) {
    try {
      reply(id, PipeFrame.Kind.RESULT, request.run(worker), request.resultType());
    } catch (RuntimeException failure) {
      reply(id, PipeFrame.Kind.FAILURE, Failure.of(failure), Failure.class);
    }
  }

  private synchronized void reply(int id, PipeFrame.Kind kind, Object value, Type type) {
    byte[] frame = new PipeFrame(id, kind, replies.write(value, type)).toBytes();
    if (frame.length > PipeFrame.MAX_BYTES) {
      replies.forgetLastScene();
      Message reason = TEXTS.message("too-large", game.name(), PipeFrame.MAX_BYTES >> 20);
      reply(id, PipeFrame.Kind.FAILURE, new Failure.Fault(reason, "", false), Failure.class);
    } else if (kind == PipeFrame.Kind.PROGRESS
        ? running.containsKey(id)
        : running.remove(id) != null) {
      send(frame);
    }
  }

  private synchronized void keepAlive(int id) {
    if (running.containsKey(id)) {
      send(new PipeFrame(id, PipeFrame.Kind.PROGRESS, "").toBytes());
      Future<?> unused = timer.schedule(KEEP_ALIVE_INTERVAL, () -> keepAlive(id));
    }
  }

  private void send(byte[] frame) {
    try {
      out.write(frame);
    } catch (IOException hostIsGone) {
      // The thread that reads requests sees that too, and ends the process.
    }
  }

  private final class RunningRequest implements Request.Worker {
    private final int id;
    private final CompletableFuture<Void> cancelled = new CompletableFuture<>();

    RunningRequest(int id) {
      this.id = id;
    }

    void cancel() {
      cancelled.complete(null);
    }

    @Override
    public Game load(Request.Load request) {
      return game.load(request);
    }

    @Override
    public Game game() {
      return game.get();
    }

    @Override
    public Request.StateReply keep(GameState state) {
      long stateId = lastStateId.incrementAndGet();
      states.put(stateId, state);
      return new Request.StateReply(stateId, state.progress().step(), state.json());
    }

    @Override
    public GameState state(long stateId) {
      return Optional.ofNullable(states.get(stateId))
          .orElseThrow(Failure.UnknownStateException::new);
    }

    @Override
    public Budget budget(Duration time) {
      Budget budget = Budget.of(time);
      Future<?> unused = cancelled.thenRun(budget::cancel);
      return budget;
    }

    @Override
    public void keepAlive() {
      RequestServer.this.keepAlive(id);
    }

    @Override
    public void report(GameJob.Progress progress) {
      reply(id, PipeFrame.Kind.PROGRESS, progress, GameJob.Progress.class);
    }

    @Override
    public boolean unloadAndCollect() {
      states.clear();
      return game.unloadAndCollect();
    }
  }
}
