package parlour.host.shell.frame;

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
final class Trail implements Navigator {
  private final Function<Place, Screen> screens;
  private final Consumer<Trail> onArrival;
  private final Deque<Stop> pile = new ArrayDeque<>();
  private @Nullable Stop inView;
  private Optional<String> lastGame = Optional.empty();

  /** An open screen. */
  record Stop(Place place, Screen screen) {
    boolean isGame() {
      return !(place instanceof Place.Section);
    }
  }

  /** {@code onArrival} puts the {@link #top()} screen in the window. */
  Trail(Function<Place, Screen> screens, Consumer<Trail> onArrival) {
    this.screens = screens;
    this.onArrival = onArrival;
  }

  @Override
  public void go(Place place) {
    if (place == Place.Section.LIBRARY) {
      closeIf(stop -> stop.place != Place.Section.LIBRARY);
    } else if (place instanceof Place.Section) {
      if (!pile.isEmpty()
          && !top().isGame()
          && top().place != Place.Section.LIBRARY
          && top().place != place) {
        close(top());
      }
    } else {
      while (holdsGame()) {
        close(top());
      }
    }
    if (place instanceof Place.AtTable table) {
      lastGame = Optional.of(table.game());
    }
    if (pile.isEmpty() || !top().place.equals(place)) {
      pile.push(new Stop(place, screens.apply(place)));
    }
    arrive();
  }

  @Override
  public void back() {
    if (top().place != Place.Section.LIBRARY) {
      leave(top().screen);
    }
  }

  @Override
  public void leave(Screen screen) {
    if (pile.stream().noneMatch(stop -> stop.screen.equals(screen))) {
      return;
    }
    closeIf(stop -> stop.screen.equals(screen));
    if (pile.isEmpty()) {
      go(Place.Section.LIBRARY);
    } else {
      arrive();
    }
  }

  @Override
  public Optional<String> lastGame() {
    return lastGame;
  }

  Stop top() {
    return pile.element();
  }

  boolean holdsGame() {
    return pile.stream().anyMatch(Stop::isGame);
  }

  void closeAll() {
    closeIf(stop -> true);
  }

  private void closeIf(Predicate<Stop> test) {
    pile.stream().filter(test).toList().forEach(this::close);
  }

  private void close(Stop stop) {
    if (stop.equals(inView)) {
      hide();
    }
    pile.remove(stop);
    stop.screen.close();
  }

  private void hide() {
    if (inView != null) {
      inView.screen.hidden();
      inView = null;
    }
  }

  private void arrive() {
    Stop top = top();
    if (top.equals(inView)) {
      onArrival.accept(this);
    } else {
      hide();
      inView = top;
      onArrival.accept(this);
      top.screen.shown();
    }
  }
}
