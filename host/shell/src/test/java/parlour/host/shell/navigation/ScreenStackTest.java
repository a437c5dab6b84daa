package parlour.host.shell.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class ScreenStackTest {
  private static final Route GAME = new Route.ContinueGame("2048", Optional.empty());

  private final List<Route> open = new ArrayList<>();
  private final List<Route> inView = new ArrayList<>();
  private final ScreenStack stack = new ScreenStack(this::screen);

  @Test
  void aSectionReplacesAnotherAndGoesBackToTheLibrary() {
    go(Route.Section.LIBRARY, Route.Section.RECORDS, Route.Section.THEMES, Route.Section.THEMES);
    assertThat(open).containsExactly(Route.Section.LIBRARY, Route.Section.THEMES);

    stack.back();
    stack.back();
    assertThat(inView).containsExactly(Route.Section.LIBRARY);
  }

  @Test
  void aSectionCoversAGameAndGoesBackToIt() {
    go(Route.Section.DAILY, GAME, Route.Section.SETTINGS);
    assertThat(inView).containsExactly(Route.Section.SETTINGS);

    stack.back();
    assertThat(inView).containsExactly(GAME);
    stack.back();
    assertThat(open).containsExactly(Route.Section.DAILY);
  }

  @Test
  void onlyOneGameIsEverOpen() {
    Route other = new Route.ContinueGame("snake", Optional.empty());

    go(GAME, Route.Section.PLUGINS, other);

    assertThat(open).containsExactly(other);
  }

  @Test
  void aGameThatWasLaunchedDirectlyGoesBackToTheLibrary() {
    go(GAME);
    stack.back();

    assertThat(open).containsExactly(Route.Section.LIBRARY);
  }

  @Test
  void aCoveredGameCanLeaveWithoutDisturbingWhatIsInView() {
    go(Route.Section.LIBRARY, GAME);
    AppScreen table = stack.top().screen();
    go(Route.Section.PLUGINS);

    stack.leave(table);

    assertThat(inView).containsExactly(Route.Section.PLUGINS);
    assertThat(stack.holdsGame()).isFalse();
  }

  private void go(Route... places) {
    Stream.of(places).forEach(stack::go);
  }

  private AppScreen screen(Route route) {
    open.add(route);
    return new AppScreen() {
      @Override
      public Region view() {
        throw new AssertionError("Only the window looks at a screen");
      }

      @Override
      public void shown() {
        inView.add(route);
      }

      @Override
      public void hidden() {
        inView.remove(route);
      }

      @Override
      public void close() {
        open.remove(route);
      }
    };
  }
}
