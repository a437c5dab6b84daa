package parlour.host.shell;

import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import parlour.host.base.settings.Setting;
import parlour.host.shell.content.WindowContent;

/** Where the window is on the desktop, kept from one run to the next. */
record WindowBounds(Rectangle2D bounds, boolean maximized) {
  /** The keys {@code x}, {@code y}, {@code width}, {@code height} and {@code maximized}. */
  static final Setting<Map<String, String>> WINDOW = Setting.map("window");

  private static final double DEFAULT_WIDTH = 1180;
  private static final double DEFAULT_HEIGHT = 780;

  /**
   * The remembered bounds, moved and shrunk until they lie wholly on a display.
   *
   * @param displays the usable part of each, the main one first
   */
  static WindowBounds on(List<Rectangle2D> displays, Map<String, String> kept) {
    Rectangle2D main = displays.get(0);
    double width = Math.max(WindowContent.MIN_WIDTH, number(kept, "width", DEFAULT_WIDTH));
    double height = Math.max(WindowContent.MIN_HEIGHT, number(kept, "height", DEFAULT_HEIGHT));
    double x = number(kept, "x", main.getMinX() + (main.getWidth() - width) / 2);
    double y = number(kept, "y", main.getMinY() + (main.getHeight() - height) / 2);
    Point2D middle = new Point2D(x + width / 2, y + height / 2);
    Rectangle2D display =
        displays.stream().filter(each -> each.contains(middle)).findFirst().orElse(main);
    width = Math.min(width, display.getWidth());
    height = Math.min(height, display.getHeight());
    return new WindowBounds(
        new Rectangle2D(
            Math.max(display.getMinX(), Math.min(x, display.getMaxX() - width)),
            Math.max(display.getMinY(), Math.min(y, display.getMaxY() - height)),
            width,
            height),
        Setting.parseBoolean(kept.getOrDefault("maximized", "")).orElse(false));
  }

  Map<String, String> toMap() {
    return Map.of(
        "x", Long.toString(Math.round(bounds.getMinX())),
        "y", Long.toString(Math.round(bounds.getMinY())),
        "width", Long.toString(Math.round(bounds.getWidth())),
        "height", Long.toString(Math.round(bounds.getHeight())),
        "maximized", Boolean.toString(maximized));
  }

  /** A number among what was kept, if it is a sensible one. */
  static double number(Map<String, String> kept, String key, double otherwise) {
    String typed = kept.getOrDefault(key, "");
    return typed.matches("-?\\d{1,6}(\\.\\d*)?") ? Double.parseDouble(typed) : otherwise;
  }
}
