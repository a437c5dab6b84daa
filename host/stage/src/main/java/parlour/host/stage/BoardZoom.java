package parlour.host.stage;

import java.util.List;
import parlour.api.Box;
import parlour.api.Scene;
import parlour.api.Sprite;

/** How far a board is zoomed in, and on what. Lengths are in device pixels. */
final class BoardZoom {
  /** A board zooms if its typical sprite with a spot is under this many of the window's units. */
  private static final double SMALL_TARGET = 26;

  /** The same where there is nothing to point at, so that sprites need only be recognised. */
  private static final double SMALL_SPRITE = 20;

  /** The size of that sprite at the greatest zoom. */
  private static final double LARGE_SPRITE = 64;

  private int width;
  private int height;
  private double scale = 1;
  private Scene scene = new Scene(1, 1, List.of());
  private double typicalSide = Double.POSITIVE_INFINITY;
  private double smallSide = SMALL_TARGET;
  private double factor = 1;
  private double centreX;
  private double centreY;

  /** Sets the viewport's size, and the device pixels to one of the window's units. */
  void setViewport(int width, int height, double scale) {
    this.width = width;
    this.height = height;
    this.scale = scale;
    constrain();
  }

  /**
   * Sets the scene that is looked at. Its typical sprite is the median of the visible ones with a
   * spot, or else of all visible ones: a fine mesh of places to aim at is no reason to zoom.
   */
  void setScene(Scene scene) {
    List<Sprite> visible =
        scene.sprites().stream().filter(sprite -> !SpriteImages.isBlank(sprite)).toList();
    boolean anySpot = visible.stream().anyMatch(sprite -> sprite.spot().isPresent());
    smallSide = anySpot ? SMALL_TARGET : SMALL_SPRITE;
    double[] sides =
        visible.stream()
            .filter(sprite -> !anySpot || sprite.spot().isPresent())
            .mapToDouble(sprite -> Math.max(sprite.box().width(), sprite.box().height()))
            .sorted()
            .toArray();
    this.scene = scene;
    typicalSide = sides.length == 0 ? Double.POSITIVE_INFINITY : sides[sides.length / 2];
    constrain();
  }

  boolean isZoomable() {
    return width > 0 && height > 0 && fittedSide() < smallSide;
  }

  boolean isZoomed() {
    return factor > 1;
  }

  BoardTransform transformFor(Scene shown) {
    BoardTransform fitted = BoardTransform.of(shown, width, height);
    if (!isZoomed()) {
      return fitted;
    }
    double unit = BoardTransform.snapped(fitted.unit() * factor);
    return new BoardTransform(
        unit,
        (int) Math.round(width / 2.0 - centreX * unit),
        (int) Math.round(height / 2.0 - centreY * unit));
  }

  /** Multiplies the zoom, and keeps the point of the board at {@code x, y} where it is. */
  void zoomBy(double multiple, double x, double y) {
    double before = factor;
    factor = Math.max(1, Math.min(maxFactor(), factor * multiple));
    centreX = x + (centreX - x) * before / factor;
    centreY = y + (centreY - y) * before / factor;
    constrain();
  }

  /** Multiplies the zoom about the middle of the view. */
  void zoomBy(double multiple) {
    zoomBy(multiple, centreX, centreY);
  }

  void reset() {
    factor = 1;
    constrain();
  }

  /** Moves the board right and down. */
  void panBy(double right, double down) {
    centreX -= right / unit();
    centreY -= down / unit();
    constrain();
  }

  /** Pans just enough to show a box with a margin, unless it is too large for that. */
  void reveal(Box box) {
    Box wanted = box.inset(-Math.min(2 * typicalSide, Math.min(width, height) / unit() / 4));
    double slackX = (width / unit() - wanted.width()) / 2;
    double slackY = (height / unit() - wanted.height()) / 2;
    if (slackX >= 0 && slackY >= 0) {
      centreX = clamp(centreX, wanted.centreX(), slackX);
      centreY = clamp(centreY, wanted.centreY(), slackY);
      constrain();
    }
  }

  private void constrain() {
    factor = Math.min(factor, maxFactor());
    centreX = clamp(centreX, scene.width() / 2, (scene.width() - width / unit()) / 2);
    centreY = clamp(centreY, scene.height() / 2, (scene.height() - height / unit()) / 2);
  }

  private double unit() {
    return transformFor(scene).unit();
  }

  private double maxFactor() {
    return isZoomable() ? LARGE_SPRITE / fittedSide() : 1;
  }

  private double fittedSide() {
    return typicalSide * BoardTransform.of(scene, width, height).unit() / scale;
  }

  private static double clamp(double value, double middle, double slack) {
    return slack <= 0 ? middle : Math.max(middle - slack, Math.min(middle + slack, value));
  }
}
