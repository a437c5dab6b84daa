package parlour.host.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.api.Action;
import parlour.api.Box;
import parlour.api.Chapter;
import parlour.api.Dice;
import parlour.api.Gesture;
import parlour.api.Keypad;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.api.Text;
import parlour.host.base.kind.MoveKind;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.cli.check.Violations.Violation;
import parlour.host.cli.check.sample.FaultyGames;
import parlour.host.cli.check.sample.Stones;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.LocalRuntime;

class GameCheckerTest {
  private final AtomicLong nanoClock = new AtomicLong();

  @Test
  void aSoundGamePasses() {
    assertThat(check(new Stones(), true)).isEmpty();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faultyGames")
  void aGameWithOneFaultIsToldThatOne(ViolationKind kind, Stones game) {
    assertThat(check(game, true)).extracting(Violation::kind).containsExactly(kind);
  }

  static Stream<Arguments> faultyGames() {
    return Stream.of(
        row(ViolationKind.NONDETERMINISM, FaultyGames.rollsItsOwnDice()),
        row(ViolationKind.BEAT_ROLLS_DICE, FaultyGames.rollsInABeat()),
        row(ViolationKind.MUTATION, FaultyGames.changesItsState()),
        row(ViolationKind.SNAPSHOT, FaultyGames.keepsSomethingUnsaved()),
        row(ViolationKind.LISTED_REFUSED, FaultyGames.refusesAListedMove()),
        row(ViolationKind.UNLISTED_ACCEPTED, FaultyGames.acceptsATick()),
        row(ViolationKind.CRASH, FaultyGames.takesEveryMoveForATap()),
        row(ViolationKind.CRASH, FaultyGames.trustsWhatIsTyped()),
        row(ViolationKind.NOTATION, FaultyGames.cannotReadWhatItWrites()),
        row(ViolationKind.DEFAULTS_REFUSED, FaultyGames.refusesToDeal()),
        row(ViolationKind.CRASH, FaultyGames.throwsOnAWinFarAway()),
        row(
            ViolationKind.CRASH,
            FaultyGames.draws(
                stone -> like(stone, "x" + stone.key(), new Box(0, 0, 400, 400), stone.look()))),
        row(ViolationKind.LOST_LEVEL, FaultyGames.provesALevelLost()),
        row(ViolationKind.WRONG_OUTLOOK, FaultyGames.promisesAWinAndLoses()),
        row(ViolationKind.SETUP_REFUSED, FaultyGames.refusesItsDaily()),
        row(ViolationKind.LESSON, FaultyGames.teaches("0", "tap:0,0")),
        row(ViolationKind.LESSON, FaultyGames.teaches("2", "tap:0,2")),
        row(
            ViolationKind.MISSING_TEXT,
            FaultyGames.declares(mode -> mode.withLevels(1).withChapters(Chapter.of("one", 1)))),
        row(
            ViolationKind.MISSING_ART,
            FaultyGames.declares(mode -> mode.withScoreIcon(Look.art("coin")))),
        row(
            ViolationKind.KEY_CLASH,
            FaultyGames.declares(mode -> typed(mode, "1").with(Action.inBar("pass", '1')))),
        row(ViolationKind.UNDECLARED, FaultyGames.countsAnUndeclaredAction()),
        row(ViolationKind.PARENT, FaultyGames.draws(stone -> stone.withParent("nothing"))),
        row(ViolationKind.PARENT, FaultyGames.draws(stone -> stone.withParent(stone.key()))),
        row(ViolationKind.NO_BUTTON, FaultyGames.alsoLists("use:pass:0,0")),
        row(ViolationKind.NO_GESTURE, FaultyGames.alsoLists("stroke:0,0")),
        row(
            ViolationKind.NO_KEY,
            FaultyGames.listsTyping(typed(new Stones().info().modes().get(0), "1"), "type::2")),
        row(
            ViolationKind.NO_KEY,
            FaultyGames.listsTyping(typed(new Stones().info().modes().get(0), "1"), "type:0,0:1")),
        row(ViolationKind.CRASH, FaultyGames.trustsThePreviewedSpot()),
        row(ViolationKind.SOLUTION_NOTATION, FaultyGames.cannotReadItsSolutions()),
        row(ViolationKind.CRASH, FaultyGames.trustsItsPacks()),
        row(ViolationKind.NO_MOVES, FaultyGames.neverEnds()),
        row(ViolationKind.MOVE_AFTER_END, FaultyGames.endsEarly()),
        row(ViolationKind.NO_TICK, FaultyGames.hasAClockAndNoTick()),
        row(ViolationKind.NO_GESTURE, FaultyGames.declaresTheWrongGesture()),
        row(ViolationKind.MISSING_TEXT, FaultyGames.leavesAnOptionUnnamed()),
        row(ViolationKind.ILLEGAL_ADVICE, FaultyGames.advisesATick()),
        row(ViolationKind.SCRIPT, FaultyGames.hasAFaultyScript()),
        row(ViolationKind.LISTED_TWICE, FaultyGames.alsoLists("tap:0,0")),
        row(ViolationKind.STRAY_TICK, FaultyGames.alsoLists("tick")),
        row(ViolationKind.NO_BUTTON, FaultyGames.alsoLists("use:pass")),
        row(ViolationKind.NO_SPRITE, FaultyGames.alsoLists("tap:5,5")),
        row(ViolationKind.NO_SPRITE, FaultyGames.draws(stone -> stone.with(Shade.COVERED))),
        row(
            ViolationKind.NO_SPRITE,
            FaultyGames.draws(stone -> like(stone, stone.key(), Box.UNIT, stone.look()))),
        row(
            ViolationKind.DUPLICATE_KEY,
            FaultyGames.draws(stone -> like(stone, "stone", stone.box(), stone.look()))),
        row(
            ViolationKind.MISSING_ART,
            FaultyGames.draws(stone -> like(stone, stone.key(), stone.box(), Look.art("rock")))),
        row(
            ViolationKind.MISSING_TEXT,
            FaultyGames.draws(stone -> stone.withName(Text.of("rock")))),
        row(
            ViolationKind.MISSING_ARGUMENT,
            FaultyGames.draws(stone -> stone.withName(Text.of("stone")))));
  }

  @Test
  void aGameThatUsesTheAdditionsOfOnePointOneSoundlyPasses() {
    assertThat(check(FaultyGames.teaches("2", "tap:0,1"), true)).isEmpty();
    assertThat(check(FaultyGames.takesAnyStroke(), true)).isEmpty();
  }

  @Test
  void aNewKindOfMoveIsSentOnlyToAModeThatDeclaresIt() {
    Mode plain = Mode.of("classic", Gesture.TAP).with(Action.inBar("pass", 'p'));
    Mode full =
        Mode.of("classic", Gesture.STROKE, Gesture.TYPE).with(Action.inBar("pass", 'p').withAim());
    BadInputGenerator generator = new BadInputGenerator(Dice.of(1));
    Scene scene = new Scene(1, 1, List.of());

    assertThat(generator.moves(plain, scene))
        .map(MoveKind::of)
        .doesNotContain(MoveKind.USE_AT, MoveKind.STROKE, MoveKind.TYPE);
    assertThat(generator.moves(full, scene)).map(MoveKind::of).contains(MoveKind.values());
  }

  @Test
  void aModeThatWasNeverWonIsNamed() {
    assertThat(result(new Stones(), true).modesNotWon()).isEmpty();
    assertThat(result(FaultyGames.alwaysLoses(), true).modesNotWon()).containsExactly("classic");
  }

  @Test
  void aMutationIsTracedToTheOneRefusedMoveThatMadeIt() {
    Violation violation = check(FaultyGames.finesAMistakeInPlace(), true).get(0);

    assertThat(violation.kind()).isEqualTo(ViolationKind.MUTATION);
    assertThat(violation.reproduction().map(Reproduction::movesText)).contains("slide:up");
  }

  @Test
  void aSlowMoveIsToldWithItsTime() {
    assertThat(check(FaultyGames.takesASecondOn(nanoClock), true))
        .singleElement()
        .extracting(Violation::kind, Violation::subject)
        .containsExactly(ViolationKind.SLOW_MOVE, 1000L);
  }

  @Test
  void aLoaderThatStaysIsALeak() {
    assertThat(check(new Stones(), false))
        .extracting(Violation::kind)
        .containsExactly(ViolationKind.LEAK);
  }

  @Test
  void aFaultComesWithItsCureAndTheWayToIt() {
    List<Message> lines = check(FaultyGames.refusesAListedMove(), true).get(0).lines();

    assertThat(lines)
        .map(Message::toString)
        .satisfiesExactly(
            fault -> assertThat(fault).startsWith("A listed move is refused: tap:0,"),
            fix -> assertThat(fix).startsWith("Fix: Have moves() and play() share"),
            deal ->
                assertThat(deal)
                    .matches(
                        "Deal: parlour play stones --mode classic --seed \\d+( --position '3')?"),
            moves -> assertThat(moves).matches("Moves:( tap:0,\\d)+"));
  }

  @Test
  void aCrashNamesTheLineThatThrewAndThePositionThatWasTyped() {
    assertThat(check(FaultyGames.trustsWhatIsTyped(), true).get(0).lines().toString())
        .contains("NumberFormatException", "(FaultyGames.java:", "--position '");
  }

  @ParameterizedTest
  @EnumSource(ViolationKind.class)
  void everyFaultAndItsCureHaveWords(ViolationKind kind) {
    for (Language language : Language.values()) {
      assertThat(Violations.TEXTS.keys(language))
          .contains("fault." + kind.key(), "fix." + kind.key());
    }
  }

  private static Mode typed(Mode mode, String keys) {
    return Mode.of(mode.id(), Gesture.TAP, Gesture.TYPE).with(Keypad.of(keys));
  }

  private List<Violation> check(Stones module, boolean isCollected) {
    return result(module, isCollected).violations();
  }

  private GameChecker.CheckResult result(Stones module, boolean isCollected) {
    GameCallExecutor executor = new GameCallExecutor("Stones", Duration.ofMinutes(1), fault -> {});
    try (Game game = LocalRuntime.load(module, "1.0.0", "", executor)) {
      return new GameChecker(game, () -> isCollected, 1, nanoClock::get).check(20);
    }
  }

  private static Arguments row(ViolationKind kind, Stones game) {
    return Arguments.of(kind, game);
  }

  private static Sprite like(Sprite stone, String key, Box box, Look look) {
    return Sprite.of(key, box, look).withSpot(stone.spot().orElseThrow());
  }
}
