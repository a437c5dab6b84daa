package parlour.host.shell.navigation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The screens that are open, as a pile: the library, perhaps a section, perhaps a game, and perhaps
 * a section that was opened from the game.
 */
public final class ScreenStack implements Navigator {
  private final Function<Route, AppScreen> screens;
  private final Consumer<ScreenStack> onTopChanged;
  private final Deque<OpenScreen> stack = new ArrayDeque<>();
  private @Nullable OpenScreen inView;
  private Optional<String> lastGame = Optional.empty();

  /** An open screen. */
  public record OpenScreen(Route place, AppScreen screen) {
    boolean isGame() {
      return !(place instanceof Route.Section);
    }
  }

  /** {@code onTopChanged} puts the {@link #top()} screen in the window. */
  public ScreenStack(Function<Route, AppScreen> screens, Consumer<ScreenStack> onArrival) {
    this.screens = screens;
    this.onTopChanged = onArrival;
  }

  @Override
  public void go(Route route) {
    if (route == Route.Section.LIBRARY) {
      closeIf(openScreen -> openScreen.place != Route.Section.LIBRARY);
    } else if (route instanceof Route.Section) {
      if (!stack.isEmpty()
          && !top().isGame()
          && top().place != Route.Section.LIBRARY
          && top().place != route) {
        close(top());
      }
    } else {
      while (holdsGame()) {
        close(top());
      }
    }
    if (route instanceof Route.PlayRoute table) {
      lastGame = Optional.of(table.game());
    }
    if (stack.isEmpty() || !top().place.equals(route)) {
      stack.push(new OpenScreen(route, screens.apply(route)));
    }
    showTop();
  }

  @Override
  public void back() {
    if (top().place != Route.Section.LIBRARY) {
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

  public OpenScreen top() {
    return stack.element();
  }

  public boolean holdsGame() {
    return stack.stream().anyMatch(OpenScreen::isGame);
  }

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
      onTopChanged.accept(this);
    } else {
      hide();
      inView = top;
      onTopChanged.accept(this);
      top.screen.shown();
    }
  }
}
