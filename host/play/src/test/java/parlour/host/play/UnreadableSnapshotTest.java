package parlour.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.race.Race;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.LocalRuntime;

/** Games whose states do not come back from JSON. Their moves must stand in for the snapshots. */
class UnreadableSnapshotTest {
  private static final Move STEP = Move.parse("slide:right");

  @TempDir Path home;

  enum Fault {
    INTERFACE,
    DEEP,
    UNWRITABLE,
    ERASED_TYPE
  }

  interface Prize {}

  record Coin(int worth) implements Prize {}

  record Chain(Chain next) {}

  record State(int steps, Prize prize, Chain chain, Object note, Object anything) {}

  static Stream<Arguments> faults() {
    return Stream.of(Fault.values())
        .flatMap(fault -> Stream.of(Arguments.of(fault, 0), Arguments.of(fault, 6)));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void theGameIsResumedUndoneUpdatedAndReplayed(Fault fault, int fromStep) {
    Game game = load(fault, fromStep, "first");
    Run run = new Run(home);
    Path replay = home.resolve("game.parlour");
    try (Playthrough first =
        run.playthroughs.start(game, Deals.validate(game, DealRequest.DEFAULT))) {
      for (int step = 0; step < 205; step++) {
        first.play(STEP, false);
      }
      assertThat(first.undo().view().standing().score()).isEqualTo(204);
      first.export(replay);
    }

    Run next = new Run(home);
    Playthrough resumed = next.playthroughs.resume(game);
    assertThat(resumed.view().standing().score()).isEqualTo(204);
    next.playthroughs.update(load(fault, fromStep, "second"), false, () -> {});

    assertThat(resumed.undo().view().standing().score()).isEqualTo(203);
    assertThat(next.playthroughs.replay(replay, id -> game).seek(999).view().turn()).isEqualTo(204);
    assertThat(next.notices).isEmpty();
  }

  private static Game load(Fault fault, int fromStep, String build) {
    return LocalRuntime.load(new Walk(fault, fromStep), "1.0.0", build, Race.executor());
  }

  private record Walk(Fault fault, int fromStep) implements GameModule<State>, Engine<State> {
    @Override
    public GameInfo info() {
      return GameInfo.of("walk", 1, Mode.of("solo", Gesture.SLIDE));
    }

    @Override
    public Engine<State> engine() {
      return this;
    }

    @Override
    public Renderer<State> renderer() {
      return state ->
          new Scene(1 + (state.anything == null ? 0 : ((Coin) state.anything).worth), 1, List.of());
    }

    @Override
    public Class<State> stateType() {
      return State.class;
    }

    @Override
    public Outcome<State> deal(Setup setup, Dice dice) {
      return Outcome.of(at(0));
    }

    @Override
    public List<Move> moves(State state) {
      return List.of(STEP);
    }

    @Override
    public Outcome<State> play(State state, Move move, Turn<State> turn) {
      return Outcome.of(at(state.steps + 1));
    }

    @Override
    public Standing standing(State state) {
      return Standing.of(Status.PLAYING, state.steps);
    }

    private State at(int steps) {
      Fault now = steps < fromStep ? null : fault;
      Chain chain = null;
      for (int depth = 0; now == Fault.DEEP && depth < 400; depth++) {
        chain = new Chain(chain);
      }
      return new State(
          steps,
          now == Fault.INTERFACE ? new Coin(1) : null,
          chain,
          now == Fault.UNWRITABLE ? Thread.currentThread() : null,
          now == Fault.ERASED_TYPE ? new Coin(2) : null);
    }
  }
}
