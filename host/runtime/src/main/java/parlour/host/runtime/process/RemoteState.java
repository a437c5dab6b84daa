package parlour.host.runtime.process;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import parlour.api.Move;
import parlour.host.runtime.GameState;
import parlour.host.runtime.wire.Request;

/**
 * The host's handle to a state that lives in a game's process. If that process has ended, or has
 * dropped the state, the handle knows how to make it again.
 */
final class RemoteState {
  /** How a state came about, without the JSON of the states on the way. */
  record History(Request<?> origin, @Nullable History earlier, List<Move> moves) {
    static History startingWith(Request<?> dealOrRestore) {
      return new History(dealOrRestore, null, List.of());
    }

    History then(List<Move> played) {
      return new History(origin, this, List.copyOf(played));
    }

    /** Every move since the origin. */
    List<Move> allMoves() {
      Deque<List<Move>> runs = new ArrayDeque<>();
      for (History run = this; run != null; run = run.earlier) {
        runs.push(run.moves);
      }
      return runs.stream().flatMap(List::stream).toList();
    }
  }

  private record Location(WorkerProcess process, long id) {}

  private final History history;
  private volatile Location location;

  RemoteState(History history, WorkerProcess process, long id) {
    this.history = history;
    this.location = new Location(process, id);
  }

  static RemoteState of(GameState state) {
    return (RemoteState) state.handle();
  }

  History history() {
    return history;
  }

  /** Its number in a process, if it was made there. */
  OptionalLong idIn(WorkerProcess process) {
    Location known = location;
    return known.process.equals(process) ? OptionalLong.of(known.id) : OptionalLong.empty();
  }

  void moveTo(WorkerProcess process, long id) {
    location = new Location(process, id);
  }
}
