package parlour.host.runtime.stored;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import parlour.api.Box;
import parlour.api.Dice;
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
import parlour.api.Turn;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.Game;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.LocalRuntime;

class StoredDescriptionTest {
  private static final Mode MODE = Mode.of("plain", Gesture.TAP);
  private static final DealSpec DEAL = DealSpec.of(MODE.defaults(), 1);
  private static final Scene SCENE =
      new Scene(1, 1, List.of(Sprite.of("only", Box.UNIT, Look.piece(0))));

  private record OnePiece() implements GameModule<Integer>, Engine<Integer> {
    @Override
    public GameInfo info() {
      return GameInfo.of("one-piece", 1, MODE);
    }

    @Override
    public Engine<Integer> engine() {
      return this;
    }

    @Override
    public Renderer<Integer> renderer() {
      return state -> SCENE;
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
    public List<Move> moves(Integer state) {
      return List.of();
    }

    @Override
    public Outcome<Integer> play(Integer state, Move move, Turn<Integer> turn) {
      return Outcome.refuse("over");
    }

    @Override
    public Standing standing(Integer state) {
      return Standing.of(Status.WON, 0);
    }
  }

  private final Game running =
      LocalRuntime.load(
          new OnePiece(),
          "1",
          "build",
          new GameCallExecutor("one-piece", Duration.ofMinutes(1), fault -> {}));
  private final byte[] stored = StoredDescription.write(running);
  private final List<String> events = new ArrayList<>();

  @AfterEach
  void close() {
    running.close();
  }

  /** Profiles keep this text, so other JSON needs another format number. */
  @Test
  void formatTwoIsThisText() {
    assertThat(new String(stored, UTF_8))
        .isEqualTo(
            """
            2 418014594
            one-piece
            parlour/host/runtime/stored/
            {"info":{"id":"one-piece","rulesVersion":1,"modes":[{"id":"plain",\
            "gestures":["TAP"],"partlyListed":[],"options":[],"windowDefaults":{},"actions":[],\
            "lessons":[],"chapters":[],"keypad":[],"scoreIcon":[],"tick":[],"thinkingTime":[],\
            "levels":0,"hints":true,"undo":true,"lowerIsBetter":false,"timeIsResult":false,\
            "countersOnBeats":false,"straightStrokes":false}],"oldestRules":1,\
            "featured":"plain","dailies":[]},"animations":{"resource":[]},\
            "resourceFolder":"parlour/host/runtime/stored/","hasSolver":false,\
            "hasNotation":false,"hasPreviewer":false,"hasSolutionNotation":false,\
            "packFormat":[]}
            [1.0,1.0,{"key":"only","box":{"x":0.0,"y":0.0,"width":1.0,"height":1.0},\
            "look":{"Piece":{"kind":0}},"depth":0,"shades":[],"spot":[],"name":[],"tag":"",\
            "parent":[],"rotation":0.0}]\
            """);
  }

  @Test
  void aGameIsListedAndDrawnWithoutStartingAndStartsOnceAtItsFirstDeal() {
    Game game = restore(this::activate);
    assertThat(game.info()).isEqualTo(running.info());
    assertThat(game.runtime().sample()).isEqualTo(SCENE);
    assertThat(events).isEmpty();

    game.runtime().deal(DEAL);
    game.runtime().deal(DEAL);
    game.close();

    assertThat(events).containsExactly("started", "released");
    assertThatThrownBy(() -> game.runtime().deal(DEAL)).isInstanceOf(UserFacingException.class);
  }

  @Test
  void aStartThatFailsIsTriedAgainAtTheNextCall() {
    Game game =
        restore(
            () -> {
              if (events.isEmpty()) {
                events.add("failed");
                throw new IllegalStateException("no room");
              }
              return activate();
            });

    assertThatThrownBy(() -> game.runtime().deal(DEAL)).hasMessage("no room");
    assertThat(game.runtime().deal(DEAL).board().scene()).isEqualTo(SCENE);
    assertThat(events).containsExactly("failed", "started");
  }

  @Test
  void aFileThatIsCutShortOrChangedAnywhereIsNotRead() {
    Dice dice = Dice.of(1);
    for (int at = 0; at < stored.length; at++) {
      assertThat(StoredDescription.read(Arrays.copyOf(stored, at))).isEmpty();
      for (int round = 0; round < Integer.getInteger("fuzz", 1); round++) {
        byte[] changed = stored.clone();
        changed[at] = (byte) (changed[at] + 1 + dice.below(255));
        assertThat(StoredDescription.read(changed)).as("byte %d", at).isEmpty();
      }
    }
  }

  private Game restore(Supplier<ActivatedGame> activate) {
    return StoredDescription.read(stored)
        .orElseThrow()
        .toGame(Path.of("none.jar"), "1", "build", Isolation.HOST, activate);
  }

  private ActivatedGame activate() {
    events.add("started");
    return new ActivatedGame(running.runtime(), () -> events.add("released"));
  }
}
