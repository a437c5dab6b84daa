package parlour.host.shell.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class TrailTest {
  private static final Place GAME = new Place.Continue("2048", Optional.empty());

  private final List<Place> open = new ArrayList<>();
  private final List<Place> inView = new ArrayList<>();
  private final Trail trail = new Trail(this::screen, arrived -> {});

  @Test
  void aSectionReplacesAnotherAndGoesBackToTheLibrary() {
    go(Place.Section.LIBRARY, Place.Section.RECORDS, Place.Section.THEMES, Place.Section.THEMES);
    assertThat(open).containsExactly(Place.Section.LIBRARY, Place.Section.THEMES);

    trail.back();
    trail.back();
    assertThat(inView).containsExactly(Place.Section.LIBRARY);
  }

  @Test
  void aSectionCoversAGameAndGoesBackToIt() {
    go(Place.Section.DAILY, GAME, Place.Section.SETTINGS);
    assertThat(inView).containsExactly(Place.Section.SETTINGS);

    trail.back();
    assertThat(inView).containsExactly(GAME);
    trail.back();
    assertThat(open).containsExactly(Place.Section.DAILY);
  }

  @Test
  void onlyOneGameIsEverOpen() {
    Place other = new Place.Continue("snake", Optional.empty());

    go(GAME, Place.Section.PLUGINS, other);

    assertThat(open).containsExactly(other);
  }

  @Test
  void aGameThatWasLaunchedDirectlyGoesBackToTheLibrary() {
    go(GAME);
    trail.back();

    assertThat(open).containsExactly(Place.Section.LIBRARY);
  }

  @Test
  void aCoveredGameCanLeaveWithoutDisturbingWhatIsInView() {
    go(Place.Section.LIBRARY, GAME);
    Screen table = trail.top().screen();
    go(Place.Section.PLUGINS);

    trail.leave(table);

    assertThat(inView).containsExactly(Place.Section.PLUGINS);
    assertThat(trail.holdsGame()).isFalse();
  }

  private void go(Place... places) {
    Stream.of(places).forEach(trail::go);
  }

  private Screen screen(Place place) {
    open.add(place);
    return new Screen() {
      @Override
      public Region view() {
        throw new AssertionError("Only the frame looks at a screen");
      }

      @Override
      public void shown() {
        inView.add(place);
      }

      @Override
      public void hidden() {
        inView.remove(place);
      }

      @Override
      public void close() {
        open.remove(place);
      }
    };
  }
}
