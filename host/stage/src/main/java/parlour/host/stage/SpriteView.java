package parlour.host.stage;

import java.util.function.Function;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import javafx.scene.transform.NonInvertibleTransformException;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.host.art.ShadowStrength;
import parlour.host.art.script.Pose;
import parlour.host.stage.animation.SpriteFrame;

/** The node that draws one sprite, aligned to whole device pixels. */
final class SpriteView extends ImageView {
  private static final int MIN_BLOCK = 6;

  private final Affine transform = new Affine();
  private SpriteImages.@Nullable PaintedImage paintedImage;
  private @Nullable Sprite named;
  private ShadowStrength shadow = ShadowStrength.FULL;
  private boolean needsRedraw;

  SpriteView() {
    getTransforms().add(transform);
    setAccessibleRole(AccessibleRole.NODE);
  }

  /** Whether it was last drawn in mid-animation, without its image, or with another shadow. */
  boolean needsRedraw(ShadowStrength wanted) {
    return needsRedraw || wanted != shadow;
  }

  void setShadow(ShadowStrength shadow) {
    this.shadow = shadow;
  }

  /** Draws a frame. Until the right image arrives, the previous one is stretched. */
  void draw(
      SpriteFrame frame,
      SpriteImages.@Nullable PaintedImage wanted,
      BoardTransform boardTransform,
      Scene scene,
      boolean needsRedraw) {
    this.needsRedraw = needsRedraw || wanted == null;
    paintedImage = wanted == null ? paintedImage : wanted;
    Pose pose = frame.pose();
    boolean seen =
        pose.opacity() > 0
            && pose.scaleX() * pose.scaleY() != 0
            && !SpriteImages.isBlank(frame.sprite());
    if (paintedImage == null || !seen) {
      setVisible(false);
      return;
    }
    setImage(paintedImage.image());
    setOpacity(pose.opacity());
    Box box = frame.box();
    double width = boardTransform.size(box.width());
    double height = boardTransform.size(box.height());
    // Blocks meet with no seam if both edges are rounded; a thin rule keeps its width instead.
    if (isBlock(frame.sprite().look())) {
      width =
          width < MIN_BLOCK
              ? width
              : boardTransform.x(box.x() + box.width()) - boardTransform.x(box.x());
      height =
          height < MIN_BLOCK
              ? height
              : boardTransform.y(box.y() + box.height()) - boardTransform.y(box.y());
    }
    double halfX = paintedImage.image().getWidth() / 2;
    double halfY = paintedImage.image().getHeight() / 2;
    double scaleX = pose.scaleX() * width / (2 * (halfX - paintedImage.bleed()));
    double scaleY = pose.scaleY() * height / (2 * (halfY - paintedImage.bleed()));
    double middleX = boardTransform.x(box.x() + pose.x()) + width / 2;
    double middleY = boardTransform.y(box.y() + pose.y()) + height / 2;
    double cos = Math.cos(Math.toRadians(pose.rotate()));
    double sin = Math.sin(Math.toRadians(pose.rotate()));
    place(
        cos * scaleX,
        -sin * scaleY,
        middleX - cos * scaleX * halfX + sin * scaleY * halfY,
        sin * scaleX,
        cos * scaleY,
        middleY - sin * scaleX * halfX - cos * scaleY * halfY);
    if (frame.clipped()) {
      crop(
          new BoundingBox(
              boardTransform.left(),
              boardTransform.top(),
              boardTransform.size(scene.width()),
              boardTransform.size(scene.height())));
    } else {
      setVisible(true);
      setClip(null);
    }
  }

  /** Whether it was last drawn for this sprite. */
  boolean isOf(Sprite sprite) {
    boolean same = sprite.equals(named);
    // Keeping the newest copy lets the next comparison end at once.
    named = same ? sprite : named;
    return same;
  }

  /** Gives it its name for screen readers, which is worked out only when it may have changed. */
  void name(Sprite sprite, boolean anew, Function<Sprite, String> names) {
    if (anew || !isOf(sprite)) {
      boolean speaks = sprite.name().isPresent();
      setAccessibleRole(speaks ? AccessibleRole.IMAGE_VIEW : AccessibleRole.NODE);
      setAccessibleText(speaks ? names.apply(sprite) : null);
    }
    named = sprite;
  }

  private static boolean isBlock(Look look) {
    return look instanceof Look.Fill || look == Surface.WALL;
  }

  // Setting a transform repaints the node even if nothing has changed.
  private void place(double xx, double xy, double x, double yx, double yy, double y) {
    if (transform.getTx() != x
        || transform.getTy() != y
        || transform.getMxx() != xx
        || transform.getMyy() != yy
        || transform.getMxy() != xy
        || transform.getMyx() != yx) {
      transform.setToTransform(xx, xy, x, yx, yy, y);
    }
  }

  // One clip on the whole board would also cut off shadows, particles and floating points.
  private void crop(Bounds edges) {
    Bounds covered = transform.transform(getLayoutBounds());
    setVisible(edges.intersects(covered));
    if (edges.contains(covered) || !isVisible()) {
      setClip(null);
      return;
    }
    try {
      Rectangle clip =
          new Rectangle(edges.getMinX(), edges.getMinY(), edges.getWidth(), edges.getHeight());
      clip.getTransforms().add(transform.createInverse());
      setClip(clip);
    } catch (NonInvertibleTransformException flat) {
      setVisible(false);
    }
  }
}
