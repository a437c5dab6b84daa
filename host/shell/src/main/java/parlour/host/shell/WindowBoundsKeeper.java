package parlour.host.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import parlour.host.art.ThemePainter;
import parlour.host.base.settings.Settings;
import parlour.host.shell.content.WindowContent;
import parlour.host.shell.tasks.FxThread;

/** Opens the window where it was, returns it there after it was maximised, and saves its bounds. */
final class WindowBoundsKeeper {
  /** How long a window manager may take to put its frame around a new window. */
  private static final long DECORATION_MILLIS = 1500;

  /**
   * One change of state moves and sizes a window in several steps. They are over after this pause.
   */
  private static final Duration SETTLING = Duration.millis(250);

  private static final String INNER_WIDTH = "innerWidth";
  private static final String INNER_HEIGHT = "innerHeight";

  private final Stage window;
  private final Region content;
  private final Settings settings;
  private final PauseTransition settling = new PauseTransition(SETTLING);

  /** The bounds while it is neither maximised nor filling the screen. */
  private Rectangle2D normal = Rectangle2D.EMPTY;

  private boolean wasEnlarged;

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
    normal = first.bounds();
    moveTo(normal);
    window.setMaximized(first.maximized());
    lockSize(normal, kept);
    window.setOnShown(event -> FxThread.later(DECORATION_MILLIS, this::unlockSize));
    window.addEventHandler(WindowEvent.WINDOW_HIDING, event -> save());
    settling.setOnFinished(event -> settled());
    Stream.of(
            window.xProperty(),
            window.yProperty(),
            window.widthProperty(),
            window.heightProperty(),
            window.maximizedProperty(),
            window.fullScreenProperty())
        .forEach(property -> property.addListener((value, was, is) -> changed()));
    changed();
  }

  private void changed() {
    wasEnlarged |= isEnlarged();
    settling.playFromStart();
  }

  /**
   * Where maximising changes the frame, as under Openbox, JavaFX keeps the large size afterwards.
   */
  private void settled() {
    if (isEnlarged() || window.isIconified()) {
      return;
    }
    if (wasEnlarged
        && (window.getWidth() != normal.getWidth() || window.getHeight() != normal.getHeight())) {
      moveTo(normal);
    }
    wasEnlarged = false;
    normal = bounds();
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
  private void unlockSize() {
    save();
    window.setMinWidth(WindowContent.MIN_WIDTH);
    window.setMinHeight(WindowContent.MIN_HEIGHT);
    content.setMinSize(0, 0);
    content.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
  }

  private void save() {
    Rectangle2D bounds = wasEnlarged || window.isIconified() ? normal : bounds();
    Map<String, String> kept =
        new HashMap<>(new WindowBounds(bounds, window.isMaximized()).toMap());
    kept.put(INNER_WIDTH, Long.toString(Math.round(window.getScene().getWidth())));
    kept.put(INNER_HEIGHT, Long.toString(Math.round(window.getScene().getHeight())));
    settings.set(WindowBounds.WINDOW, kept);
  }

  private boolean isEnlarged() {
    return window.isMaximized() || window.isFullScreen();
  }

  private Rectangle2D bounds() {
    return new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight());
  }

  private void moveTo(Rectangle2D bounds) {
    window.setX(bounds.getMinX());
    window.setY(bounds.getMinY());
    window.setWidth(bounds.getWidth());
    window.setHeight(bounds.getHeight());
  }
}
