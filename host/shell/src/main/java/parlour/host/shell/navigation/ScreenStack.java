package parlour.host.shell.navigation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The screens that are open, as a stack: the library, perhaps a section or a map, perhaps a game,
 * and perhaps a section that was opened from the game.
 */
public final class ScreenStack implements Navigator {
  private final Function<Route, AppScreen> screens;
  private Runnable onTopChanged = () -> {};
  private final Deque<OpenScreen> stack = new ArrayDeque<>();
  private @Nullable OpenScreen inView;
  private Optional<String> lastGame = Optional.empty();

  /** An open screen. */
  public record OpenScreen(Route route, AppScreen screen) {
    boolean isGame() {
      return route instanceof Route.PlayRoute || route instanceof Route.WatchReplay;
    }
  }

  /** {@code screens} makes the screen for a route, when the player goes there. */
  public ScreenStack(Function<Route, AppScreen> screens) {
    this.screens = screens;
  }

  /** Sets the callback that puts the {@link #top()} screen in the window. */
  public void setOnTopChanged(Runnable onTopChanged) {
    this.onTopChanged = onTopChanged;
  }

  @Override
  public void go(Route route) {
    if (route == Route.Section.LIBRARY) {
      closeIf(openScreen -> openScreen.route != Route.Section.LIBRARY);
    } else if (route instanceof Route.Section) {
      if (!stack.isEmpty()
          && !top().isGame()
          && top().route != Route.Section.LIBRARY
          && top().route != route) {
        close(top());
      }
    } else {
      while (holdsGame()) {
        close(top());
      }
      closeIf(
          open ->
              route instanceof Route.LevelMap
                  && open.route != Route.Section.LIBRARY
                  && !open.route.equals(route));
    }
    if (route instanceof Route.PlayRoute play) {
      lastGame = Optional.of(play.game());
    }
    if (stack.isEmpty() || !top().route.equals(route)) {
      stack.push(new OpenScreen(route, screens.apply(route)));
    }
    showTop();
  }

  @Override
  public void back() {
    if (top().route != Route.Section.LIBRARY) {
      leave(top().screen);
    }
  }

  @Override
  public void leave(AppScreen screen) {
    if (stack.stream().noneMatch(openScreen -> openScreen.screen.equals(screen))) {
      return;
    }
    closeIf(openScreen -> openScreen.screen.equals(screen));
    if (stack.isEmpty()) {
      go(Route.Section.LIBRARY);
    } else {
      showTop();
    }
  }

  @Override
  public Optional<String> lastGame() {
    return lastGame;
  }

  /** The screen in view. */
  public OpenScreen top() {
    return stack.element();
  }

  /** Whether a game or a replay is open, in view or not. */
  public boolean holdsGame() {
    return stack.stream().anyMatch(OpenScreen::isGame);
  }

  /** Closes every screen, for quitting. */
  public void closeAll() {
    closeIf(openScreen -> true);
  }

  private void closeIf(Predicate<OpenScreen> test) {
    stack.stream().filter(test).toList().forEach(this::close);
  }

  private void close(OpenScreen openScreen) {
    if (openScreen.equals(inView)) {
      hide();
    }
    stack.remove(openScreen);
    openScreen.screen.close();
  }

  private void hide() {
    if (inView != null) {
      inView.screen.hidden();
      inView = null;
    }
  }

  private void showTop() {
    OpenScreen top = top();
    if (top.equals(inView)) {
      onTopChanged.run();
    } else {
      hide();
      inView = top;
      onTopChanged.run();
      top.screen.shown();
    }
  }
}
