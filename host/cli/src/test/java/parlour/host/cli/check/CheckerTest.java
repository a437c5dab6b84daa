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
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.api.Text;
import parlour.host.cli.check.Findings.Finding;
import parlour.host.cli.check.sample.Spoilt;
import parlour.host.cli.check.sample.Stones;
import parlour.host.core.game.Game;
import parlour.host.core.game.Guard;
import parlour.host.core.game.Witness;
import parlour.host.core.plugin.Label;
import parlour.host.core.plugin.Trial;
import parlour.host.core.text.Language;
import parlour.host.core.text.Message;

class CheckerTest {
  private final AtomicLong nanoClock = new AtomicLong();

  @Test
  void aSoundGamePasses() {
    assertThat(check(new Stones(), true)).isEmpty();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("spoiltGames")
  void aGameWithOneFaultIsToldThatOne(Fault fault, Stones game) {
    assertThat(check(game, true)).extracting(Finding::fault).containsExactly(fault);
  }

  static Stream<Arguments> spoiltGames() {
    return Stream.of(
        row(Fault.NONDETERMINISM, Spoilt.rollsItsOwnDice()),
        row(Fault.BEAT_ROLLS_DICE, Spoilt.rollsInABeat()),
        row(Fault.MUTATION, Spoilt.changesItsState()),
        row(Fault.SNAPSHOT, Spoilt.keepsSomethingUnsaved()),
        row(Fault.LISTED_REFUSED, Spoilt.refusesAListedMove()),
        row(Fault.UNLISTED_ACCEPTED, Spoilt.acceptsATick()),
        row(Fault.CRASH, Spoilt.takesEveryMoveForATap()),
        row(Fault.CRASH, Spoilt.trustsWhatIsTyped()),
        row(Fault.NOTATION, Spoilt.cannotReadWhatItWrites()),
        row(Fault.DEFAULTS_REFUSED, Spoilt.refusesToDeal()),
        row(Fault.NO_MOVES, Spoilt.neverEnds()),
        row(Fault.MOVE_AFTER_END, Spoilt.endsEarly()),
        row(Fault.NO_TICK, Spoilt.hasAClockAndNoTick()),
        row(Fault.NO_GESTURE, Spoilt.declaresTheWrongGesture()),
        row(Fault.MISSING_TEXT, Spoilt.leavesAnOptionUnnamed()),
        row(Fault.ILLEGAL_ADVICE, Spoilt.advisesATick()),
        row(Fault.SCRIPT, Spoilt.hasAFaultyScript()),
        row(Fault.LISTED_TWICE, Spoilt.alsoLists("tap:0,0")),
        row(Fault.STRAY_TICK, Spoilt.alsoLists("tick")),
        row(Fault.NO_BUTTON, Spoilt.alsoLists("use:pass")),
        row(Fault.NO_SPRITE, Spoilt.alsoLists("tap:5,5")),
        row(Fault.NO_SPRITE, Spoilt.draws(stone -> stone.with(Shade.COVERED))),
        row(
            Fault.NO_SPRITE,
            Spoilt.draws(stone -> like(stone, stone.key(), Box.UNIT, stone.look()))),
        row(
            Fault.DUPLICATE_KEY,
            Spoilt.draws(stone -> like(stone, "stone", stone.box(), stone.look()))),
        row(
            Fault.MISSING_ART,
            Spoilt.draws(stone -> like(stone, stone.key(), stone.box(), Look.art("rock")))),
        row(Fault.MISSING_TEXT, Spoilt.draws(stone -> stone.withName(Text.of("rock")))),
        row(Fault.MISSING_ARGUMENT, Spoilt.draws(stone -> stone.withName(Text.of("stone")))));
  }

  @Test
  void aMutationIsTracedToTheOneRefusedMoveThatMadeIt() {
    Finding finding = check(Spoilt.finesAMistakeInPlace(), true).get(0);

    assertThat(finding.fault()).isEqualTo(Fault.MUTATION);
    assertThat(finding.trail().map(Trail::written)).contains("slide:up");
  }

  @Test
  void aSlowMoveIsToldWithItsTime() {
    assertThat(check(Spoilt.takesASecondOn(nanoClock), true))
        .singleElement()
        .extracting(Finding::fault, Finding::subject)
        .containsExactly(Fault.SLOW_MOVE, 1000L);
  }

  @Test
  void aLoaderThatStaysIsALeak() {
    assertThat(check(new Stones(), false)).extracting(Finding::fault).containsExactly(Fault.LEAK);
  }

  @Test
  void aFaultComesWithItsCureAndTheWayToIt() {
    List<Message> lines = check(Spoilt.refusesAListedMove(), true).get(0).lines();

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
    assertThat(check(Spoilt.trustsWhatIsTyped(), true).get(0).lines().toString())
        .contains("NumberFormatException", "(Spoilt.java:", "--position '");
  }

  @ParameterizedTest
  @EnumSource(Fault.class)
  void everyFaultAndItsCureHaveWords(Fault fault) {
    for (Language language : Language.values()) {
      assertThat(Findings.TEXTS.keys(language))
          .contains("fault." + fault.key(), "fix." + fault.key());
    }
  }

  private List<Finding> check(Stones module, boolean isCollected) {
    Guard guard = new Guard("Stones", Duration.ofMinutes(1), Witness.NONE);
    try (Trial trial = new Loaded(Game.load(module, "1.0.0", "", guard), isCollected)) {
      return new Checker(trial, 1, nanoClock::get).check(20).findings();
    }
  }

  private static Arguments row(Fault fault, Stones game) {
    return Arguments.of(fault, game);
  }

  private static Sprite like(Sprite stone, String key, Box box, Look look) {
    return Sprite.of(key, box, look).withSpot(stone.spot().orElseThrow());
  }

  private record Loaded(Game game, boolean isCollected) implements Trial {
    @Override
    public Label label() {
      throw new UnsupportedOperationException("This game has no jar");
    }

    @Override
    public void close() {
      game.close();
    }
  }
}
