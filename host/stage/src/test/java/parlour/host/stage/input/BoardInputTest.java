package parlour.host.stage.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.host.stage.animation.TestScenes;

class BoardInputTest {
  private static final double THRESHOLD = 0.2;

  private final List<String> played = new ArrayList<>();
  private final Set<String> listed = new HashSet<>();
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
            public boolean isLegal(Move move) {
              return listed.contains(move.toString());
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
    allow(gesture);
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
    allow(Gesture.TAP, Gesture.DRAG);
    listed.add("tap:1,1");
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
  void withNoGesturesNothingIsPlayed() {
    click(0, 0);
    drag(0.5, 0.5, 2.5, 0.5);
    input.steer(Direction.LEFT);
    input.choose();

    assertThat(played).isEmpty();
  }

  private void allow(Gesture... gestures) {
    input.allow(Set.of(gestures));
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
