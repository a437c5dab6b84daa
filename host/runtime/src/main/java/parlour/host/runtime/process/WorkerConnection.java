package parlour.host.runtime.process;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.api.Move;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameState;
import parlour.host.runtime.wire.Failure;
import parlour.host.runtime.wire.Request;

/** Sends one game's requests to its process, starting one and restoring states as needed. */
final class WorkerConnection {
  private static final MessageBundle TEXTS = MessageBundle.beside(WorkerConnection.class);

  /** A replay sends no more at a time, since the process plays only what fits in a short time. */
  static final int MAX_MOVES_PER_REQUEST = 2_000;

  private final WorkerStarter starter;
  private final WorkerPool pool;
  private volatile @Nullable WorkerProcess current;
  private volatile boolean closed;

  WorkerConnection(WorkerStarter starter, WorkerPool pool, @Nullable WorkerProcess running) {
    this.starter = starter;
    this.pool = pool;
    this.current = running;
  }

  /** Runs work with the game's process, which is not ended as idle meanwhile. */
  <T> T withProcess(Function<WorkerProcess, T> work) {
    WorkerProcess process = acquire();
    try {
      return work.apply(process);
    } catch (Failure.UnknownStateException justMade) {
      throw invalidReply(process, GameCall.PLAY);
    } finally {
      pool.release(process);
    }
  }

  /** Runs work that names a state by its number in the process. */
  <T> T withState(GameState state, BiFunction<WorkerProcess, Long, T> work) {
    return withProcess(
        process -> {
          OptionalLong id = RemoteState.of(state).idIn(process);
          try {
            return work.apply(process, id.orElseGet(() -> recover(state, process)));
          } catch (Failure.UnknownStateException dropped) {
            return work.apply(process, recover(state, process));
          }
        });
  }

  <R> R call(WorkerProcess process, Request<R> request, GameCall call) {
    return process.call(request, call, Duration.ZERO, starter.texts());
  }

  /** Replays some of these moves, and says how many. */
  Replayed replay(WorkerProcess process, long id, int step, List<Move> moves) {
    List<Move> sent = moves.subList(0, Math.min(moves.size(), MAX_MOVES_PER_REQUEST));
    Request.StateReply reply = call(process, new Request.Replay(id, sent), GameCall.PLAY);
    long played = (long) reply.step() - step;
    if (played < 1 || played > sent.size()) {
      throw invalidReply(process, GameCall.PLAY);
    }
    return new Replayed(reply, sent.subList(0, (int) played));
  }

  /** The state after some moves. */
  record Replayed(Request.StateReply state, List<Move> moves) {}

  /** Ends a process whose reply cannot be true. */
  GameFaultException invalidReply(WorkerProcess process, GameCall call) {
    process.stop();
    return new GameFaultException(
        TEXTS.message(
            "ended", starter.build().name(), call.activity(), TEXTS.message("ended.garbled")),
        "",
        true);
  }

  boolean isClosed() {
    return closed;
  }

  void close() {
    closed = true;
    Optional.ofNullable(current).ifPresent(WorkerProcess::stop);
  }

  private synchronized WorkerProcess acquire() {
    WorkerProcess process = current;
    if (process != null && pool.acquire(process)) {
      return process;
    }
    if (!closed) {
      process = starter.start(WorkerCommand.Purpose.PLAY).process();
      current = process;
      if (!closed && pool.acquire(process)) {
        return process;
      }
      process.stop();
    }
    throw closed
        ? TEXTS.error("gone", starter.build().name())
        : invalidReply(requireNonNull(process), GameCall.ACTIVATION);
  }

  /** Makes a state again in a process: from its JSON if that reads back, or else by its moves. */
  private long recover(GameState state, WorkerProcess process) {
    long id =
        fromJson(state, process)
            .orElseGet(() -> fromHistory(RemoteState.of(state).history(), process));
    RemoteState.of(state).moveTo(process, id);
    return id;
  }

  private Optional<Long> fromJson(GameState state, WorkerProcess process) {
    try {
      return state
          .json()
          .map(json -> call(process, new Request.Restore(json, state.progress()), GameCall.DEAL))
          .filter(restored -> restored.json().equals(state.json()))
          .map(Request.StateReply::id);
    } catch (GameFaultException unreadable) {
      if (unreadable.isFatal()) {
        throw unreadable;
      }
      return Optional.empty();
    }
  }

  private long fromHistory(RemoteState.History history, WorkerProcess process) {
    Object origin = call(process, history.origin(), GameCall.DEAL);
    Request.StateReply state =
        origin instanceof Request.StepReply dealt ? dealt.state() : (Request.StateReply) origin;
    for (List<Move> rest = history.allMoves(); !rest.isEmpty(); ) {
      Replayed replayed = replay(process, state.id(), state.step(), rest);
      state = replayed.state();
      rest = rest.subList(replayed.moves().size(), rest.size());
    }
    return state.id();
  }
}
