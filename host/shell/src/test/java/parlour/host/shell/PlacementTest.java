package parlour.host.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class PlacementTest {
  private static final Rectangle2D MAIN = new Rectangle2D(0, 30, 1920, 1050);
  private static final Rectangle2D LEFT = new Rectangle2D(-1280, 0, 1280, 1024);
  private static final Placement ON_THE_LEFT =
      new Placement(new Rectangle2D(-1100, 50, 900, 700), true);

  @Test
  void theWindowOpensWhereItWas() {
    assertThat(Placement.on(List.of(MAIN, LEFT), ON_THE_LEFT.toMap())).isEqualTo(ON_THE_LEFT);
  }

  @Test
  void aWindowWhoseDisplayHasGoneOpensOnTheMainOne() {
    assertThat(Placement.on(List.of(MAIN), ON_THE_LEFT.toMap()).bounds())
        .isEqualTo(new Rectangle2D(0, 50, 900, 700));
  }

  @Test
  void theFirstWindowFitsASmallDisplay() {
    Rectangle2D netbook = new Rectangle2D(0, 0, 1024, 600);

    assertThat(Placement.on(List.of(netbook), Map.of()).bounds()).isEqualTo(netbook);
  }

  @Test
  void nonsenseInTheSettingsStillGivesAUsableWindowOnADisplay() {
    Rectangle2D bounds =
        Placement.on(
                List.of(MAIN), Map.of("x", "999999", "y", "NaN", "width", "-5", "height", "1e9"))
            .bounds();

    assertThat(MAIN.contains(bounds)).isTrue();
    assertThat(bounds.getWidth()).isEqualTo(640);
  }
}
