package parlour.host.art.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.api.Box;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;

class ShapedBoardPainterTest {
  private static final int FILL = 0xFF00FF00;
  private static final int EDGE = 0xFFFF0000;

  @Test
  void oneRimRunsAroundTheBoxesAndNoneBetweenThem() {
    ArgbRaster raster = new ArgbRaster(200, 200);
    List<Box> letterL = List.of(new Box(0, 0, 100, 120), new Box(0, 100, 200, 100));
    new ShapedBoardPainter(200, 200, letterL, 0.14)
        .paint(raster, ArgbRaster.filled(200, 200, FILL), EDGE);
    assertThat(IntStream.range(30, 170).map(y -> raster.colour(50, y))).containsOnly(FILL);
    assertThat(raster.colour(99, 50)).isEqualTo(EDGE);
    assertThat(Colours.alpha(raster.colour(101, 50))).isZero();
    assertThat(Colours.alpha(raster.colour(0, 0))).as("an outer corner is cut").isZero();
    assertThat(Colours.alpha(raster.colour(101, 98)))
        .as("an inner corner is filled")
        .isEqualTo(255);
  }
}
