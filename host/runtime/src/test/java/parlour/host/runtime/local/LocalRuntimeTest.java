package parlour.host.runtime.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.api.Box;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameRuntime;
import parlour.host.runtime.GameState;
import parlour.host.runtime.PlayProgress;
import parlour.host.runtime.Step;

class LocalRuntimeTest {
  private static final Move LEFT = new Move.Slide(Direction.LEFT);
  private static final Look PIECE = Look.piece(0);

  /** Counts moves, with two beats to each, and draws with the renderer that it is given. */
  private record Counting(Renderer<Integer> renderer, int beats)
      implements GameModule<Integer>, Engine<Integer> {
    @Override
    public GameInfo info() {
      return GameInfo.of("counting", 1, Mode.of("plain", Gesture.SLIDE).withCountersOnBeats());
    }

    @Override
    public Engine<Integer> engine() {
      return this;
    }

    @Override
    public Class<Integer> stateType() {
      return Integer.class;
    }

    @Override
    public Outcome<Integer> deal(Setup setup, Dice dice) {
      return Outcome.of(0);
    }

    @Override
    public List<Move> moves(Integer count) {
      return List.of(LEFT);
    }

    @Override
    public Outcome<Integer> play(Integer count, Move move, Turn<Integer> turn) {
      IntStream.range(0, beats).forEach(beat -> turn.beat("count", () -> -beat));
      return move.equals(LEFT) ? Outcome.of(count + 1) : Outcome.refuse("left-only");
    }

    @Override
    public Standing standing(Integer count) {
      return Standing.of(Status.PLAYING, count);
    }
  }

  static Stream<Arguments> harmfulScenes() {
    return Stream.of(
        harmful("a sprite's key is null", () -> scene(Sprite.of(null, Box.UNIT, PIECE))),
        harmful("a sprite's look is null", () -> scene(Sprite.of("a", Box.UNIT, null))),
        harmful("a sprite's box is null", () -> scene(Sprite.of("a", null, PIECE))),
        harmful("a sprite's tag is null", () -> scene(sprite(PIECE).withTag(null))),
        harmful("a look's top is null", () -> scene(sprite(PIECE.with(null)))),
        harmful("a label's text is null", () -> scene(sprite(Look.label(null)))),
        harmful("ink is null", () -> scene(sprite(Look.fill(null)))),
        harmful("scene is null", () -> null),
        harmful("8 times as large", () -> scene(Sprite.of("a", new Box(0, 0, 400, 400), PIECE))),
        harmful(
            "more than 25000 sprites",
            () -> new Scene(4, 4, Collections.nCopies(100_000, sprite(PIECE)))),
        harmful(
            "more than 100 deep", () -> scene(sprite(nested(50_000, look -> look.with(PIECE))))),
        harmful(
            "more than 100 deep",
            () -> scene(sprite(nested(50_000, look -> Look.label(Text.plain(look)))))),
        harmful(
            "more than 2000000 sprites, looks",
            () -> scene(sprite(nested(60, look -> look.with(look))))),
        harmful(
            "more than 10000 characters",
            () -> scene(sprite(Look.label(Text.plain("x".repeat(1 << 20)))))));
  }

  @ParameterizedTest
  @MethodSource("harmfulScenes")
  void aSceneThatWouldHurtTheWindowIsRefusedWithItsCause(String cause, Supplier<Scene> scene) {
    GameRuntime runtime = load(new Counting(count -> count > 0 ? scene.get() : scene(), 0));
    GameState dealt = deal(runtime);

    assertThatThrownBy(() -> runtime.play(dealt, LEFT, true))
        .isInstanceOf(GameFaultException.class)
        .hasMessageStartingWith("Counting failed while drawing the board: ")
        .hasMessageContaining(cause);
  }

  @Test
  void tooManyBeatsAreRefused() {
    GameRuntime runtime = load(new Counting(count -> scene(), 100_000));

    assertThatThrownBy(() -> runtime.play(deal(runtime), LEFT, true))
        .hasMessageContaining("more than 5000 beats");
  }

  @Test
  void oneMoveIsOneCallThatBringsItsBeatsBoardAndJson() {
    GameRuntime runtime = load(new Counting(count -> scene(), 2));
    GameCallExecutor executor = ((LocalRuntime) runtime).executor();
    GameState dealt = deal(runtime);
    long before = executor.callCount();

    Step step = runtime.play(dealt, LEFT, true);

    assertThat(executor.callCount()).isEqualTo(before + 1);
    assertThat(step.beats())
        .extracting(beat -> beat.standing().orElseThrow().score())
        .containsExactly(0L, -1L);
    assertThat(step.board().standing().score()).isEqualTo(1);
    assertThat(step.state().json()).contains("1");
    assertThat(step.state().progress()).isEqualTo(new PlayProgress("plain", 7, 1, 1));
  }

  @Test
  void anExceptionWhoseMessageThrowsIsStillReported() {
    class Unprintable extends RuntimeException {
      @Override
      public String getMessage() {
        throw new Unprintable();
      }
    }
    GameRuntime runtime =
        load(
            new Counting(
                count -> {
                  throw new Unprintable();
                },
                0));

    assertThatThrownBy(() -> deal(runtime))
        .isInstanceOf(GameFaultException.class)
        .hasMessageContaining("Unprintable");
  }

  private static GameRuntime load(Counting game) {
    return LocalRuntime.load(
            game,
            "1",
            "build",
            new GameCallExecutor("Counting", Duration.ofMinutes(1), fault -> {}))
        .runtime();
  }

  private static GameState deal(GameRuntime runtime) {
    return runtime.deal(DealSpec.of(new Setup("plain", Map.of()), 7)).state();
  }

  private static Arguments harmful(String cause, Supplier<Scene> scene) {
    return Arguments.of(cause, scene);
  }

  private static Look nested(int depth, UnaryOperator<Look> wrap) {
    return Stream.iterate(PIECE, wrap).skip(depth).findFirst().orElseThrow();
  }

  private static Sprite sprite(Look look) {
    return Sprite.of("a", Box.UNIT, look);
  }

  private static Scene scene(Sprite... sprites) {
    return new Scene(4, 4, List.of(sprites));
  }
}
