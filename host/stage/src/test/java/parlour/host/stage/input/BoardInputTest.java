package parlour.host.stage.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Keypad;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.host.stage.animation.TestScenes;

class BoardInputTest {
  private static final double THRESHOLD = 0.2;

  private final List<String> played = new ArrayList<>();

  private Scene seen = TestScenes.of("abc/def/ghi");
  private Scene latest = seen;
  private final BoardInput input =
      new BoardInput(
          new InputTarget() {
            @Override
            public Scene latest() {
              return latest;
            }

            @Override
            public Optional<String> keyAt(double x, double y) {
              return new SpotIndex(seen)
                  .at(Spot.of((int) Math.floor(y), (int) Math.floor(x)))
                  .map(Sprite::key);
            }

            @Override
            public void hurry() {
              seen = latest;
            }

            @Override
            public void reject(Sprite sprite) {
              played.add("shake " + sprite.key());
            }

            @Override
            public void play(Move move) {
              played.add(move.toString());
            }
          });

  @Test
  void aTapIsPlayedAsTheButtonGoesDown() {
    allow(Gesture.TAP);
    input.pointer().press(2.5, 1.5, THRESHOLD);
    assertThat(played).containsExactly("tap:1,2");

    input.pointer().release(2.5, 1.5);
    assertThat(played).hasSize(1);
  }

  @Test
  void aClickLandsOnWhatWasSeenOrOnNothing() {
    allow(Gesture.TAP);
    latest = TestScenes.of("xyz/abc/ghi");
    click(0, 0);
    latest = TestScenes.of("opq/xyz/ghi");
    click(1, 0);

    assertThat(played).containsExactly("tap:1,0");
  }

  @Test
  void aSecondaryClickALongPressAndTheKeyAllMark() {
    allow(Gesture.TAP, Gesture.MARK);
    input.pointer().pressSecondary(0.5, 0.5);
    input.pointer().press(1.5, 0.5, THRESHOLD);
    input.pointer().longPress();
    input.pointer().release(1.5, 0.5);
    input.showCursor();
    input.mark();
    click(2, 2);

    assertThat(played).containsExactly("mark:0,0", "mark:0,1", "mark:1,1", "tap:2,2");
  }

  @ParameterizedTest
  @CsvSource({
    "0.1, 0, ''",
    "0.3, 0, slide:right",
    "-3, 1, slide:left",
    "0.5, -0.6, slide:up",
    "0, 9, slide:down"
  })
  void aSwipeSlidesOnceAndOnlyPastTheThreshold(double right, double down, String move) {
    allow(Gesture.SLIDE);
    drag(1.5, 1.5, 1.5 + right, 1.5 + down);

    assertThat(String.join(" ", played)).isEqualTo(move);
  }

  @Test
  void clickingTheSelectedPieceLetsGoAndADistantOneIsSelectedInstead() {
    allow(Gesture.SWAP_NEIGHBOURS);
    click(0, 0);
    click(0, 0);
    assertThat(input.selected()).isEmpty();

    click(0, 0);
    click(2, 2);
    click(2, 1);
    assertThat(played).containsExactly("swap:2,1:2,2");
  }

  @Test
  void aPullSwapsWithTheNeighbourHoweverFarItGoes() {
    allow(Gesture.SWAP_NEIGHBOURS);
    drag(0.5, 0.5, 2.9, 0.6);
    drag(0.5, 0.5, -1, 0.5);

    assertThat(played).containsExactly("swap:0,0:0,1");
    assertThat(input.held()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"SWAP_ANY|swap:0,0:2,2", "DRAG|drag:2,2:0,0"})
  void aPairIsMadeByCarryingByClicksOrByKeys(Gesture gesture, String move) {
    use(Mode.of("m", gesture), move);
    drag(2.5, 2.5, 0.5, 0.5);
    drag(2.5, 2.5, 7, 7);
    click(2, 2);
    click(0, 0);
    input.showCursor();
    input.moveCursorTo(Spot.of(2, 2));
    input.choose();
    Stream.of(Direction.UP, Direction.LEFT, Direction.UP, Direction.LEFT).forEach(input::steer);
    input.choose();

    assertThat(played).containsExactly(move, move, move);
  }

  @Test
  void whereSpotsAreTappedAndDraggedBothCanBeDoneByKeys() {
    use(Mode.of("m", Gesture.TAP, Gesture.DRAG), "tap:1,1", "drag:1,1:2,1");
    input.showCursor();
    input.choose();
    input.pickUp();
    input.steer(Direction.DOWN);
    input.choose();

    assertThat(played).containsExactly("tap:1,1", "drag:1,1:2,1");
  }

  @Test
  void aSelectionStaysWithItsPieceAsTheBoardChanges() {
    allow(Gesture.SWAP_NEIGHBOURS);
    click(0, 0);
    latest = TestScenes.of("xyz/abc/ghi");
    input.steer(Direction.DOWN);

    assertThat(played).containsExactly("swap:1,0:2,0");
  }

  @Test
  void theFirstKeyShowsTheCursorWhichPassesOverCoveredSpots() {
    allow(Gesture.TAP);
    latest = TestScenes.of("aBc");
    input.choose();
    input.steer(Direction.RIGHT);
    input.steer(Direction.RIGHT);
    input.choose();

    assertThat(played).containsExactly("tap:0,2");
  }

  @Test
  void tabVisitsEveryFreeSpotAndThenLeavesTheBoard() {
    allow(Gesture.TAP);
    latest = TestScenes.of("aB/cd");
    while (input.tab(true)) {
      input.choose();
    }

    assertThat(played).containsExactly("tap:0,0", "tap:1,0", "tap:1,1");
  }

  @Test
  void aSpriteWithNoLegalDragShakesWhenDraggedOrChosen() {
    use(Mode.of("m", Gesture.DRAG), "drag:0,0:2,2");
    input.pointer().press(1.5, 1.5, THRESHOLD);
    assertThat(input.held()).isEmpty();
    input.pointer().release(2.5, 2.5);
    click(1, 0);

    assertThat(played).containsExactly("shake e", "shake d");
    assertThat(input.selected()).isEmpty();
    assertThat(latest.sprites())
        .filteredOn(input::isPlayable)
        .map(Sprite::key)
        .containsExactly("a");
  }

  @Test
  void aCoveredPieceShakesButASwapIsNotGivenAway() {
    show(TestScenes.of("aBc"));
    use(Mode.of("m", Gesture.SWAP_ANY));
    click(0, 1);
    click(0, 2);

    assertThat(played).containsExactly("shake b");
    assertThat(input.selected()).map(Sprite::key).contains("c");
    assertThat(input.targets()).isEmpty();
  }

  @Test
  void aPartlyListedDragLiftsAndDropsWhereItIsNotListed() {
    use(Mode.of("m", Gesture.DRAG).withPartlyListed(Gesture.DRAG), "drag:0,0:0,1");
    drag(1.5, 1.5, 2.5, 2.5);
    drag(0.5, 0.5, 1.5, 1.2);

    assertThat(played).containsExactly("drag:1,1:2,2", "drag:0,0:1,1");
  }

  @Test
  void legalTargetsShowWhileHeldUnlessTheModeHasNoHintsAndTabCyclesThem() {
    use(Mode.of("m", Gesture.DRAG), "drag:0,0:2,2", "drag:0,0:1,2", "drag:0,1:1,1");
    click(0, 0);
    assertThat(input.targets()).map(Sprite::key).containsExactly("i", "f");
    input.tab(true);
    input.tab(true);
    input.tab(true);
    input.choose();
    assertThat(played).containsExactly("drag:0,0:2,2");

    use(Mode.of("m", Gesture.DRAG).withoutHints(), "drag:0,0:2,2");
    click(0, 0);
    assertThat(input.targets()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.9|2.5|drag:0,0:2,2",
        "2.5|3.9|drag:0,0:2,2",
        "2.5|1.9|drag:0,0:2,2",
        "1.5|2.5|drag:0,0:2,1",
        "9|9|''",
        "0.5|-0.4|''"
      })
  void aDropSnapsToALegalTargetThatIsNear(double x, double y, String move) {
    use(Mode.of("m", Gesture.DRAG), "drag:0,0:2,2");
    drag(0.5, 0.5, x, y);

    assertThat(String.join(" ", played)).isEqualTo(move);
  }

  @Test
  void aDragThatIsTakenBackIsNoTapButAnUnsteadyClickIs() {
    use(Mode.of("m", Gesture.TAP, Gesture.DRAG), "tap:0,0", "drag:0,0:2,2", "tap:1,1");
    input.pointer().press(0.5, 0.5, THRESHOLD);
    input.pointer().drag(2, 0.5);
    input.pointer().release(0.5, 0.5);
    assertThat(played).isEmpty();

    drag(0.5, 0.5, 0.8, 0.5);
    drag(1.5, 1.5, 1.8, 1.5);
    assertThat(played).containsExactly("tap:0,0", "tap:1,1");
  }

  @Test
  void anAimedActionTakesTheNextSpotByClickOrKeysAndSurvivesAMiss() {
    use(Mode.of("m", Gesture.SLIDE), "use:hammer:0,0", "use:hammer:1,2");
    input.aim("hammer");
    assertThat(input.targets()).map(Sprite::key).containsExactly("a", "f");
    click(2, 2);
    click(0, 0);
    assertThat(input.aimed()).isEmpty();

    input.aim("hammer");
    input.showCursor();
    input.steer(Direction.RIGHT);
    assertThat(input.pendingMove(Optional.empty())).contains(Move.parse("use:hammer:1,2"));
    input.choose();
    input.aim("hammer");
    assertThat(input.deselect()).isTrue();
    input.steer(Direction.UP);

    assertThat(played)
        .containsExactly("use:hammer:2,2", "use:hammer:0,0", "use:hammer:1,2", "slide:up");
  }

  @Test
  void keysTypeAtTheCursorWhichAClickMovesWithoutAMove() {
    use(Mode.of("m", Gesture.TYPE).with(Keypad.of("1 2").withCursor()));
    input.type("1");
    input.pointAt(0.5, 2.5);
    click(2, 0);
    input.steer(Direction.UP);
    input.type("2");
    assertThat(input.pendingMove(input.spots().at(Spot.of(0, 0)))).contains(Move.parse("tap:1,0"));

    use(Mode.of("m", Gesture.TYPE).with(Keypad.of("a")));
    input.type("a");

    assertThat(played).containsExactly("type:1,1:1", "type:1,0:2", "type::a");
  }

  @Test
  void aFastStrokeLeavesNoGapAndGoingBackTakesAStepBack() {
    allow(Gesture.STROKE);
    input.pointer().press(0.5, 0.5, THRESHOLD);
    input.pointer().drag(2.5, 0.5);
    input.pointer().drag(2.5, 2.5);
    assertThat(input.pendingMove(Optional.empty()))
        .contains(Move.parse("stroke:0,0:0,1:0,2:1,2:2,2"));
    input.pointer().release(2.5, 1.5);
    click(1, 1);

    assertThat(played).containsExactly("stroke:0,0:0,1:0,2:1,2", "stroke:1,1");
  }

  @Test
  void aStraightStrokeKeepsToItsLineAndTheSecondButtonMarks() {
    use(Mode.of("m", Gesture.STROKE, Gesture.TAP, Gesture.MARK).withStraightStrokes());
    drag(0.5, 0.5, 7, 1.6);
    input.pointer().pressSecondary(1.5, 2.5);
    input.pointer().release(1.2, 1.4);
    input.pointer().pressSecondary(1.5, 2.5);
    input.pointer().release(1.5, 2.5);
    click(1, 1);

    assertThat(played)
        .containsExactly("stroke:0,0:0,1:0,2", "mark-stroke:2,1:1,1", "mark:2,1", "tap:1,1");
  }

  @Test
  void keysDrawAStrokeWithShiftHeldOrAfterPickingUp() {
    use(Mode.of("m", Gesture.STROKE, Gesture.MARK).withStraightStrokes());
    input.showCursor();
    input.steerShifted(Direction.RIGHT);
    input.steerShifted(Direction.UP);
    input.finishStroke();
    input.pickUp();
    input.steer(Direction.DOWN);
    input.mark();
    input.steerShifted(Direction.LEFT);
    input.deselect();
    input.finishStroke();

    assertThat(played).containsExactly("stroke:1,1:1,2", "mark-stroke:1,2:2,2");
  }

  @Test
  void whileDisabledNothingIsPlayed() {
    click(0, 0);
    drag(0.5, 0.5, 2.5, 0.5);
    input.steer(Direction.LEFT);
    input.choose();

    assertThat(played).isEmpty();
  }

  private void allow(Gesture gesture, Gesture... more) {
    use(Mode.of("m", gesture, more));
  }

  private void show(Scene scene) {
    seen = scene;
    latest = scene;
  }

  private void use(Mode mode, String... listed) {
    input.setLegalMoves(new LegalMoves(mode, Stream.of(listed).map(Move::parse).toList()));
    input.setEnabled(true);
  }

  private void click(int row, int column) {
    drag(column + 0.5, row + 0.5, column + 0.5, row + 0.5);
  }

  private void drag(double fromX, double fromY, double toX, double toY) {
    input.pointer().press(fromX, fromY, THRESHOLD);
    input.pointer().drag((fromX + toX) / 2, (fromY + toY) / 2);
    input.pointer().release(toX, toY);
  }
}
