package parlour.host.shell.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class PlayGeometryTest {
  @Test
  void aTallWindowGivesTheBoardItsFullWidthWhateverTheTallies() {
    for (PlayGeometry.Extra extra : List.of(PlayGeometry.Extra.NONE, PlayGeometry.Extra.TALLIES)) {
      PlayGeometry tall = PlayGeometry.of(668, 760, 1, extra);
      assertThat(tall.beside()).isFalse();
      assertThat(drawn(tall.board(), 1).getWidth()).isEqualTo(668);
    }
  }

  @Test
  void aWideWindowGivesItTheFullHeightAndALessonDoesNotMoveIt() {
    PlayGeometry plain = PlayGeometry.of(1248, 700, 1, PlayGeometry.Extra.NONE);
    assertThat(plain.beside()).isTrue();
    assertThat(plain.board().getHeight()).isEqualTo(700);
    assertThat(PlayGeometry.of(1248, 700, 1, PlayGeometry.Extra.LESSON).board())
        .isEqualTo(plain.board());
  }

  @Test
  void nothingCoversTheBoardOrLeavesTheRoomAndALessonAlwaysHasAPlace() {
    Random random = new Random(1);
    for (int round = 0; round < 2_000; round++) {
      Rectangle2D room =
          new Rectangle2D(0, 0, 608 + random.nextInt(2000), 300 + random.nextInt(1400));
      double aspect = Math.pow(2, random.nextDouble(-2, 2));
      PlayGeometry.Extra extra = List.of(PlayGeometry.Extra.values()).get(round % 3);
      PlayGeometry geometry = PlayGeometry.of(room.getWidth(), room.getHeight(), aspect, extra);
      assertThat(geometry.extra().isPresent() || extra != PlayGeometry.Extra.LESSON).isTrue();
      Stream.concat(Stream.of(geometry.counters()), geometry.extra().stream())
          .forEach(
              panel ->
                  assertThat(room.contains(panel) && !panel.intersects(geometry.board()))
                      .as("%s in %s", geometry, room)
                      .isTrue());
    }
  }

  private static Rectangle2D drawn(Rectangle2D room, double aspect) {
    double width = Math.min(room.getWidth(), room.getHeight() * aspect);
    return new Rectangle2D(0, 0, width, width / aspect);
  }
}
