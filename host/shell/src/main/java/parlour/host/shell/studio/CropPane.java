package parlour.host.shell.studio;

import static parlour.host.shell.studio.StudioScreen.TEXTS;

import java.nio.IntBuffer;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import parlour.api.Box;
import parlour.host.art.Picture;
import parlour.host.media.image.PictureRef;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;

/** Shows a whole picture with its crop, which the pointer or the arrow keys move. */
final class CropPane extends Region {
  static final int SIDE = 216;

  private static final double KEY_STEP = 0.03;
  private static final Color DIMMED = Color.gray(0, 0.55);

  /** The share of a crop's width that no piece's frame covers. */
  private static final double CLEAR_OF_FRAMES = 0.6;

  private final ImageView image = new ImageView();
  private final Rectangle frame = Layouts.styled(new Rectangle(), "crop-frame");
  private final Consumer<Box> onMoved;
  private Box area = new Box(0, 0, SIDE, SIDE);
  private Box crop = Box.UNIT;
  private double grabX;
  private double grabY;

  /** {@code onMoved} is given the new crop when the player lets go of it. */
  CropPane(ControlFactory controls, Consumer<Box> onMoved) {
    this.onMoved = onMoved;
    setMinSize(SIDE, SIDE);
    setMaxSize(SIDE, SIDE);
    setFocusTraversable(true);
    controls.withAccessibleName(
        Layouts.id("crop", Layouts.styled(this, "crop", "ringed")), TEXTS.message("crop"));
    setOnMousePressed(this::grab);
    setOnMouseDragged(this::drag);
    setOnMouseReleased(event -> onMoved.accept(crop));
    setOnKeyPressed(this::nudge);
  }

  /** Shows another picture. */
  void show(Picture picture) {
    image.setImage(
        new WritableImage(
            new PixelBuffer<>(
                picture.width(),
                picture.height(),
                IntBuffer.wrap(picture.pixels()),
                PixelFormat.getIntArgbPreInstance())));
    double scale = (double) SIDE / Math.max(picture.width(), picture.height());
    area = Box.around(SIDE / 2.0, SIDE / 2.0, picture.width() * scale, picture.height() * scale);
    image.relocate(area.x(), area.y());
    image.setFitWidth(area.width());
    image.setFitHeight(area.height());
    show(crop);
  }

  /** Shows another crop, within {@link Box#UNIT}. */
  void show(Box part) {
    crop = PictureRef.of("").withCrop(part).crop();
    frame.setX(area.x() + crop.x() * area.width());
    frame.setY(area.y() + crop.y() * area.height());
    frame.setWidth(crop.width() * area.width());
    frame.setHeight(crop.height() * area.height());
    Shape outside =
        Shape.subtract(
            new Rectangle(area.x(), area.y(), area.width(), area.height()),
            new Rectangle(frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight()));
    outside.setFill(DIMMED);
    getChildren().setAll(image, outside, frame);
    if (!crop.equals(Box.UNIT) && Math.abs(frame.getWidth() - frame.getHeight()) < 1) {
      double half = frame.getWidth() / 2;
      getChildren()
          .add(
              Layouts.styled(
                  new Circle(frame.getX() + half, frame.getY() + half, CLEAR_OF_FRAMES * half),
                  "crop-guide"));
    }
    getChildren().forEach(child -> child.setManaged(false));
  }

  Box crop() {
    return crop;
  }

  /** How many times smaller the crop is than the picture's largest square. */
  double zoom() {
    return Math.max(
        1, Math.min(area.width(), area.height()) / Math.min(frame.getWidth(), frame.getHeight()));
  }

  /** The square around the crop's middle that is this many times smaller than the largest. */
  Box square(double zoom) {
    double side = Math.min(area.width(), area.height()) / zoom;
    return Box.around(crop.centreX(), crop.centreY(), side / area.width(), side / area.height());
  }

  /** A copy of the whole picture, under the lines of a grid. */
  Node withGrid(ObservableValue<Integer> columns, ObservableValue<Integer> rows) {
    ImageView copy = new ImageView(image.getImage());
    copy.setFitWidth(area.width());
    copy.setFitHeight(area.height());
    Group cells = new Group();
    Runnable draw =
        () -> {
          double width = area.width() / columns.getValue();
          double height = area.height() / rows.getValue();
          cells.getChildren().setAll(copy);
          for (int row = 0; row < rows.getValue(); row++) {
            for (int column = 0; column < columns.getValue(); column++) {
              cells
                  .getChildren()
                  .add(
                      Layouts.styled(
                          new Rectangle(column * width, row * height, width, height),
                          "crop-frame"));
            }
          }
        };
    columns.subscribe(count -> draw.run());
    rows.subscribe(count -> draw.run());
    return cells;
  }

  /** A press inside the crop holds it there; one outside brings its middle to the pointer. */
  private void grab(MouseEvent event) {
    requestFocus();
    if (crop.equals(Box.UNIT)) {
      show(square(1));
    }
    boolean inside = frame.getLayoutBounds().contains(event.getX(), event.getY());
    grabX = inside ? event.getX() - frame.getX() : frame.getWidth() / 2;
    grabY = inside ? event.getY() - frame.getY() : frame.getHeight() / 2;
    drag(event);
  }

  private void drag(MouseEvent event) {
    show(
        new Box(
            (event.getX() - grabX - area.x()) / area.width(),
            (event.getY() - grabY - area.y()) / area.height(),
            crop.width(),
            crop.height()));
  }

  /** A key that cannot move the crop any further moves the focus, as it does elsewhere. */
  private void nudge(KeyEvent event) {
    KeyCode key = event.getCode();
    Box before = crop;
    show(
        crop.shift(
            key == KeyCode.RIGHT ? KEY_STEP : key == KeyCode.LEFT ? -KEY_STEP : 0,
            key == KeyCode.DOWN ? KEY_STEP : key == KeyCode.UP ? -KEY_STEP : 0));
    if (!crop.equals(before)) {
      event.consume();
      onMoved.accept(crop);
    }
  }
}
