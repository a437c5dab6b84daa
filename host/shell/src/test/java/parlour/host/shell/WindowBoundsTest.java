package parlour.host.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class WindowBoundsTest {
  private static final Rectangle2D MAIN = new Rectangle2D(0, 30, 1920, 1050);
  private static final Rectangle2D LEFT = new Rectangle2D(-1280, 0, 1280, 1024);
  private static final WindowBounds ON_THE_LEFT =
      new WindowBounds(new Rectangle2D(-1100, 50, 900, 700), true);

  @Test
  void theWindowOpensWhereItWas() {
    assertThat(WindowBounds.on(List.of(MAIN, LEFT), ON_THE_LEFT.toMap())).isEqualTo(ON_THE_LEFT);
  }

  @Test
  void aWindowWhoseDisplayHasGoneOpensOnTheMainOne() {
    assertThat(WindowBounds.on(List.of(MAIN), ON_THE_LEFT.toMap()).bounds())
        .isEqualTo(new Rectangle2D(0, 50, 900, 700));
  }

  @Test
  void theFirstWindowFitsASmallDisplay() {
    Rectangle2D netbook = new Rectangle2D(0, 0, 1024, 600);

    assertThat(WindowBounds.on(List.of(netbook), Map.of()).bounds()).isEqualTo(netbook);
  }

  @Test
  void nonsenseInTheSettingsStillGivesAUsableWindowOnADisplay() {
    Rectangle2D bounds =
        WindowBounds.on(
                List.of(MAIN), Map.of("x", "999999", "y", "NaN", "width", "-5", "height", "1e9"))
            .bounds();

    assertThat(MAIN.contains(bounds)).isTrue();
    assertThat(bounds.getWidth()).isEqualTo(640);
  }
}
