package parlour.host.shell.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class MapGeometryTest {
  private static final int LEVELS = 5_000;

  @Test
  void everyLevelLiesInItsSectionApartFromTheNextAndIsFoundAtItsHeight() {
    List<MapSection> sections = MapSection.unnamed(LEVELS + 7);
    for (double width : List.of(640.0, 1024.0, 2560.0)) {
      MapGeometry geometry = new MapGeometry(sections, width);
      for (int level = 1; level < LEVELS + 7; level++) {
        double y = geometry.centre(level).getY();
        Rectangle2D tile = tile(geometry, level);
        assertThat(geometry.section(geometry.sectionAt(y)).contains(tile)).isTrue();
        assertThat(tile.intersects(tile(geometry, level + 1))).isFalse();
        assertThat(level).isBetween(geometry.firstLevelAt(y), geometry.lastLevelAt(y));
      }
    }
  }

  @Test
  void aViewportHoldsAFewRowsWhereverItIs() {
    MapGeometry geometry = new MapGeometry(MapSection.unnamed(LEVELS), 1280);
    for (int top = -500; top < geometry.height() + 500; top += 997) {
      assertThat(geometry.lastLevelAt(top + 800) - geometry.firstLevelAt(top)).isBetween(0, 29);
    }
    assertThat(geometry.lastLevelAt(geometry.height())).isEqualTo(LEVELS);
  }

  private static Rectangle2D tile(MapGeometry geometry, int level) {
    Point2D centre = geometry.centre(level);
    return new Rectangle2D(
        centre.getX() - MapGeometry.TILE_WIDTH / 2,
        centre.getY() - MapGeometry.TILE_HEIGHT / 2,
        MapGeometry.TILE_WIDTH,
        MapGeometry.TILE_HEIGHT);
  }
}
