package parlour.host.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.host.art.ShadowStrength;

class BoardZoomTest {
  private static final Scene LARGE = grid(100);

  private final BoardZoom zoom = new BoardZoom();

  @BeforeEach
  void showALargeBoard() {
    zoom.setViewport(800, 700, 1);
    zoom.setScene(LARGE);
  }

  @Test
  void onlyABoardOfSmallSpritesZoomsAndOnlyUntilTheyAreLarge() {
    zoom.zoomBy(1000);
    assertThat(zoom.transformFor(LARGE).unit()).isEqualTo(64);

    zoom.setScene(grid(9));
    assertThat(zoom.isZoomable()).isFalse();
    assertThat(zoom.isZoomed()).isFalse();
  }

  @Test
  void placesToAimAtAndPiecesThatAreOnlyWatchedNeedNoZoom() {
    Sprite piece = Sprite.of("piece", Box.UNIT, Look.piece(0));
    Sprite aim = Sprite.of("aim", Box.UNIT.inset(0.4), Look.invisible()).withSpot(Spot.of(0, 0));

    zoom.setScene(new Scene(30, 30, List.of(piece, aim)));
    assertThat(zoom.isZoomable()).isFalse();

    zoom.setScene(new Scene(30, 30, List.of(piece.withSpot(Spot.of(0, 0)))));
    assertThat(zoom.isZoomable()).isTrue();
  }

  @Test
  void thePointUnderThePointerStaysWhereItIs() {
    BoardTransform before = zoom.transformFor(LARGE);
    zoom.zoomBy(3, 30, 70);

    assertThat(zoom.transformFor(LARGE).x(30)).isCloseTo(before.x(30), within(1.0));
    assertThat(zoom.transformFor(LARGE).y(70)).isCloseTo(before.y(70), within(1.0));
  }

  @Test
  void panningStopsAtTheEdges() {
    zoom.zoomBy(4);
    zoom.panBy(1e6, -1e6);

    assertThat(zoom.transformFor(LARGE).x(0)).isZero();
    assertThat(zoom.transformFor(LARGE).y(100)).isEqualTo(700);
  }

  @Test
  void revealingPansOnlyForWhatIsOutOfSight() {
    zoom.zoomBy(4);
    BoardTransform before = zoom.transformFor(LARGE);
    zoom.reveal(new Box(52, 52, 1, 1));
    assertThat(zoom.transformFor(LARGE)).isEqualTo(before);

    zoom.reveal(new Box(90, 5, 1, 1));
    assertThat(zoom.transformFor(LARGE).x(91)).isBetween(700.0, 800.0);
    assertThat(zoom.transformFor(LARGE).y(5)).isBetween(0.0, 100.0);
  }

  @Test
  void aHugeSpriteIsPaintedSmallerThanItIsDrawn() {
    zoom.zoomBy(1000);
    Sprite ground = Sprite.of("ground", new Box(0, 0, 800, 400), Surface.BOARD);

    SpriteImages.ImageSpec spec =
        SpriteImages.ImageSpec.of(ground, ShadowStrength.FULL, zoom.transformFor(LARGE), false);

    assertThat(spec.width()).isBetween(3_400, 3_500);
    assertThat(spec.height()).isBetween(1_700, 1_750);
  }

  private static Scene grid(int side) {
    return new Scene(
        side,
        side,
        Spot.grid(side, side).stream()
            .map(cell -> Sprite.of(cell.toString(), Box.of(cell), Surface.CELL).withSpot(cell))
            .toList());
  }
}
