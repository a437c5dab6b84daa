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
import parlour.host.stage.motion.Boards;

class HandTest {
  private static final double THRESHOLD = 0.2;

  private final List<String> played = new ArrayList<>();
  private final Set<String> listed = new HashSet<>();
  private Scene seen = Boards.of("abc/def/ghi");
  private Scene latest = seen;
  private final Hand hand =
      new Hand(
          new Felt() {
            @Override
            public Scene latest() {
              return latest;
            }

            @Override
            public Optional<String> keyAt(double x, double y) {
              return new Targets(seen)
                  .at(Spot.of((int) Math.floor(y), (int) Math.floor(x)))
                  .map(Sprite::key);
            }

            @Override
            public void hurry() {
              seen = latest;
            }

            @Override
            public boolean isListed(Move move) {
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
    hand.pointer().press(2.5, 1.5, THRESHOLD);
    assertThat(played).containsExactly("tap:1,2");

    hand.pointer().release(2.5, 1.5);
    assertThat(played).hasSize(1);
  }

  @Test
  void aClickLandsOnWhatWasSeenOrOnNothing() {
    allow(Gesture.TAP);
    latest = Boards.of("xyz/abc/ghi");
    click(0, 0);
    latest = Boards.of("opq/xyz/ghi");
    click(1, 0);

    assertThat(played).containsExactly("tap:1,0");
  }

  @Test
  void aSecondaryClickALongPressAndTheKeyAllMark() {
    allow(Gesture.TAP, Gesture.MARK);
    hand.pointer().pressSecondary(0.5, 0.5);
    hand.pointer().press(1.5, 0.5, THRESHOLD);
    hand.pointer().linger();
    hand.pointer().release(1.5, 0.5);
    hand.showCursor();
    hand.mark();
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
    assertThat(hand.selected()).isEmpty();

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
    assertThat(hand.grip()).isEmpty();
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
    hand.showCursor();
    hand.lead(Spot.of(2, 2));
    hand.choose();
    Stream.of(Direction.UP, Direction.LEFT, Direction.UP, Direction.LEFT).forEach(hand::steer);
    hand.choose();

    assertThat(played).containsExactly(move, move, move);
  }

  @Test
  void whereSpotsAreTappedAndDraggedBothCanBeDoneByKeys() {
    allow(Gesture.TAP, Gesture.DRAG);
    listed.add("tap:1,1");
    hand.showCursor();
    hand.choose();
    hand.pickUp();
    hand.steer(Direction.DOWN);
    hand.choose();

    assertThat(played).containsExactly("tap:1,1", "drag:1,1:2,1");
  }

  @Test
  void aSelectionStaysWithItsPieceAsTheBoardChanges() {
    allow(Gesture.SWAP_NEIGHBOURS);
    click(0, 0);
    latest = Boards.of("xyz/abc/ghi");
    hand.steer(Direction.DOWN);

    assertThat(played).containsExactly("swap:1,0:2,0");
  }

  @Test
  void theFirstKeyShowsTheCursorWhichPassesOverCoveredSpots() {
    allow(Gesture.TAP);
    latest = Boards.of("aBc");
    hand.choose();
    hand.steer(Direction.RIGHT);
    hand.steer(Direction.RIGHT);
    hand.choose();

    assertThat(played).containsExactly("tap:0,2");
  }

  @Test
  void tabVisitsEveryFreeSpotAndThenLeavesTheBoard() {
    allow(Gesture.TAP);
    latest = Boards.of("aB/cd");
    while (hand.tab(true)) {
      hand.choose();
    }

    assertThat(played).containsExactly("tap:0,0", "tap:1,0", "tap:1,1");
  }

  @Test
  void withNoGesturesNothingIsPlayed() {
    click(0, 0);
    drag(0.5, 0.5, 2.5, 0.5);
    hand.steer(Direction.LEFT);
    hand.choose();

    assertThat(played).isEmpty();
  }

  private void allow(Gesture... gestures) {
    hand.allow(Set.of(gestures));
  }

  private void click(int row, int column) {
    drag(column + 0.5, row + 0.5, column + 0.5, row + 0.5);
  }

  private void drag(double fromX, double fromY, double toX, double toY) {
    hand.pointer().press(fromX, fromY, THRESHOLD);
    hand.pointer().drag((fromX + toX) / 2, (fromY + toY) / 2);
    hand.pointer().release(toX, toY);
  }
}
