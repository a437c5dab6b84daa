package parlour.host.runtime.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Action;
import parlour.api.ActionState;
import parlour.api.Box;
import parlour.api.Chapter;
import parlour.api.Counter;
import parlour.api.DailySetup;
import parlour.api.Dice;
import parlour.api.GameInfo;
import parlour.api.Gesture;
import parlour.api.Ink;
import parlour.api.Keypad;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Note;
import parlour.api.Option;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.host.base.kind.LookKind;
import parlour.host.base.kind.MoveKind;
import parlour.host.runtime.BoardSummary;

class WireFormatTest {
  private static final Text TEXT =
      Text.of("key", 1, 1L << 40, "a \"word\"\n", Look.piece(1), Text.plain(2));
  private static final List<Look> LOOKS =
      List.of(
          Surface.TILE,
          Look.piece(2),
          Look.rank(3),
          Look.art("mine"),
          Look.label(TEXT, Ink.RED),
          Surface.CELL.with(Look.piece(1), Box.UNIT.inset(0.1)),
          Look.fill(Ink.GOOD),
          Look.line(Ink.FAINT),
          Look.board(List.of(Box.UNIT)),
          Look.invisible());
  private static final List<Move> MOVES =
      Stream.of(
              "tap:1,2",
              "mark:pile,0",
              "swap:0,0:0,1",
              "drag:a:b,1",
              "slide:up",
              "use:go",
              "use:go:1,1",
              "stroke:0,0:0,1",
              "type:0,4:7",
              "tick")
          .map(Move::parse)
          .toList();

  private final WireFormat writer = new WireFormat();
  private final WireFormat reader = new WireFormat();

  @Test
  void everyKindOfLookAndMoveComesBackTheSame() {
    assertThat(LOOKS.stream().map(LookKind::of)).containsExactlyInAnyOrder(LookKind.values());
    assertThat(MOVES.stream().map(MoveKind::of)).containsExactlyInAnyOrder(MoveKind.values());
    BoardSummary board = board(scene(Dice.of(1), 200));

    assertThat(roundTrip(board)).isEqualTo(board);
  }

  @Test
  void aModeWithEveryPropertyComesBackTheSame() {
    Mode mode =
        Mode.of("all", Gesture.TYPE, Gesture.DRAG, Gesture.STROKE)
            .with(Option.toggle("first", false))
            .withLevels(3)
            .with(Option.choice("shoes", List.of("flat", "spiked"), "flat"))
            .withWindowDefault("first", true)
            .withChapters(Chapter.of("one", 3).withLook(Look.piece(0)))
            .with(Action.inBar("hammer", 'h').withIcon(Look.art("hammer")).withAim())
            .with(Lesson.of("start", "0", Move.TICK).atLevel(2).onSightOf(Look.rank(1)))
            .with(Keypad.of("1 2", "enter").withCursor())
            .withScoreIcon(Look.art("ore"))
            .withTickEvery(Duration.ofMillis(50))
            .withThinkingTime(Duration.ofMillis(300))
            .withPartlyListed(Gesture.DRAG)
            .withCountersOnBeats()
            .withStraightStrokes()
            .withTimeAsResult()
            .withoutHints()
            .withoutUndo();
    GameInfo info =
        GameInfo.of("game", 2, mode, Mode.of("bare", Gesture.TAP).withLowerBetter())
            .with(DailySetup.from(LocalDate.of(2027, 1, 1), mode.defaults()).withMedals(5, 9));

    assertThat(roundTrip(info)).isEqualTo(info);
  }

  @Test
  void theRecordOfAModeHasAComponentForEachOfItsFields() {
    long fields =
        Stream.of(Mode.class.getDeclaredFields())
            .filter(field -> !Modifier.isStatic(field.getModifiers()))
            .count();

    assertThat(ModeData.class.getRecordComponents()).hasSize((int) fields);
  }

  @Test
  void eachSceneIsRebuiltFromTheOneBeforeIt() {
    Dice dice = Dice.of(2);
    for (int round = 0; round < 300; round++) {
      Scene scene = scene(dice, dice.below(30));
      assertThat(roundTrip(scene)).isEqualTo(scene);
    }
  }

  @Test
  void aSceneThatHasNotChangedIsSentAsIndexes() {
    Scene scene = scene(Dice.of(3), 3);
    writer.write(scene, Scene.class);

    assertThat(writer.write(scene, Scene.class)).isEqualTo("[9.0,9.0,0,1,2]");
  }

  @Test
  void aDamagedReplyIsRefusedOrWithinTheLimits() {
    String sound = writer.write(board(scene(Dice.of(4), 6)), BoardSummary.class);
    List<String> scraps =
        List.of("", "null", "[]", "{}", "-1", "1e999", "\"\"", "[[[[", "99", ",", "\"Stack\"");
    Dice dice = Dice.of(5);
    int refused = 0;
    int rounds = 2_000 * Integer.getInteger("fuzz", 1);
    List<MatchResult> tokens =
        Pattern.compile("\"[^\"]*\"|[\\w.]+|\\[]|.").matcher(sound).results().toList();
    for (int round = 0; round < rounds; round++) {
      MatchResult token = dice.pick(tokens);
      String damaged =
          sound.substring(0, token.start()) + dice.pick(scraps) + sound.substring(token.end());
      BoardSummary board;
      try {
        board = (BoardSummary) reader.read(damaged, BoardSummary.class);
      } catch (RuntimeException expected) {
        refused++;
        continue;
      }
      assertThat(board.toString()).as(damaged).doesNotContain("=null", "[null", " null");
    }
    assertThat(refused).isBetween(rounds / 2, rounds - 1);
  }

  @Test
  void aReplyCannotNestWithoutEndOrNameAClass() {
    assertThatThrownBy(() -> reader.read("{\"Stack\":{\"base\":".repeat(50_000), Look.class))
        .hasMessageContaining("Nesting limit");
    assertThatThrownBy(() -> reader.read("{\"java.lang.Thread\":{}}", Look.class))
        .hasMessageContaining("No such kind");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 8, 9})
  void aFrameWithAWrongMarkerKindOrLengthIsRefused(int damagedByte) throws IOException {
    PipeFrame frame = new PipeFrame(7, PipeFrame.Kind.RESULT, "\"牌\"");
    byte[] bytes = frame.toBytes();
    assertThat(read(bytes)).isEqualTo(frame);
    bytes[damagedByte] = 'x';

    assertThatThrownBy(() -> read(bytes)).isInstanceOf(PipeFrame.MalformedFrameException.class);
  }

  private static PipeFrame read(byte[] bytes) throws IOException {
    return PipeFrame.read(
        new DataInputStream(new ByteArrayInputStream(bytes)), PipeFrame.MAX_BYTES);
  }

  private Object roundTrip(Object value) {
    return reader.read(writer.write(value, value.getClass()), value.getClass());
  }

  private static BoardSummary board(Scene scene) {
    Standing standing =
        Standing.of(Status.LOST, 5)
            .withCounters(Counter.of("jelly", 1).withTarget(9).withLook(Look.piece(0)))
            .withNotes(List.of(Note.of(TEXT)))
            .withActions(ActionState.count("go", 2))
            .withTickEvery(Duration.ofMillis(20))
            .withKeyInks(Map.of("a", Ink.NEAR))
            .withStarScores(1, 2)
            .withReason(TEXT);
    return new BoardSummary(standing, MOVES, scene, Optional.of("a/b"));
  }

  /** Few keys, places and looks, so that sprites often stay, move or change between two scenes. */
  private static Scene scene(Dice dice, int count) {
    List<Sprite> sprites = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Look look = LOOKS.get((i + dice.below(2)) % LOOKS.size());
      Sprite sprite = Sprite.of("s" + i, Box.UNIT.shift(dice.below(2) / 3.0, 0), look);
      sprites.add(
          dice.below(4) > 0
              ? sprite
              : sprite
                  .withSpot(Spot.of(i, 1))
                  .withName(TEXT)
                  .withParent("s0")
                  .withRotation(30)
                  .withDepth(2)
                  .withTag("tag")
                  .with(Shade.FIXED));
    }
    return new Scene(9, 9, sprites);
  }
}
