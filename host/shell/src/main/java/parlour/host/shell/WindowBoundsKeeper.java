package parlour.host.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import parlour.host.art.ThemePainter;
import parlour.host.base.settings.Settings;
import parlour.host.shell.content.WindowContent;
import parlour.host.shell.tasks.FxThread;

/** Opens the window where it was, and saves its bounds when it closes. */
final class WindowBoundsKeeper {
  /** How long a window manager may take to put its frame around a new window. */
  private static final long DECORATION_MILLIS = 1500;

  private static final String INNER_WIDTH = "innerWidth";
  private static final String INNER_HEIGHT = "innerHeight";

  private final Stage window;
  private final Region content;
  private final Settings settings;

  WindowBoundsKeeper(Stage window, Region content, Settings settings) {
    this.window = window;
    this.content = content;
    this.settings = settings;
  }

  void restore() {
    List<Rectangle2D> displays =
        Stream.concat(Stream.of(Screen.getPrimary()), Screen.getScreens().stream())
            .map(Screen::getVisualBounds)
            .toList();
    Map<String, String> kept = settings.get(WindowBounds.WINDOW);
    WindowBounds first = WindowBounds.on(displays, kept);
    Rectangle2D bounds = first.bounds();
    window.setX(bounds.getMinX());
    window.setY(bounds.getMinY());
    window.setWidth(bounds.getWidth());
    window.setHeight(bounds.getHeight());
    window.setMaximized(first.maximized());
    lockSize(bounds, kept);
    window.setOnShown(event -> FxThread.later(DECORATION_MILLIS, () -> unlockSize(bounds)));
    window.setOnHiding(event -> save(bounds));
  }

  /**
   * While it is being framed, a window goes through several sizes, and GTK may leave it at its
   * least. Holding the content at its last size also lets its pictures come from the cache.
   */
  private void lockSize(Rectangle2D bounds, Map<String, String> kept) {
    window.setMinWidth(bounds.getWidth());
    window.setMinHeight(bounds.getHeight());
    if (WindowBounds.number(kept, "width", 0) == bounds.getWidth()
        && WindowBounds.number(kept, "height", 0) == bounds.getHeight()) {
      double width = WindowBounds.number(kept, INNER_WIDTH, 0);
      double height = WindowBounds.number(kept, INNER_HEIGHT, 0);
      if (Math.min(width, height) > 0 && Math.max(width, height) <= ThemePainter.MAX_SIDE) {
        content.setMinSize(width, height);
        content.setMaxSize(width, height);
      }
    }
  }

  /** Saves at once too, so that a run that is killed still leaves its size for the next. */
  private void unlockSize(Rectangle2D atFirst) {
    save(atFirst);
    window.setMinWidth(WindowContent.MIN_WIDTH);
    window.setMinHeight(WindowContent.MIN_HEIGHT);
    content.setMinSize(0, 0);
    content.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
  }

  private void save(Rectangle2D atFirst) {
    Rectangle2D bounds =
        window.isMaximized() || window.isFullScreen()
            ? atFirst
            : new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight());
    Map<String, String> kept =
        new HashMap<>(new WindowBounds(bounds, window.isMaximized()).toMap());
    kept.put(INNER_WIDTH, Long.toString(Math.round(window.getScene().getWidth())));
    kept.put(INNER_HEIGHT, Long.toString(Math.round(window.getScene().getHeight())));
    settings.set(WindowBounds.WINDOW, kept);
  }
}
