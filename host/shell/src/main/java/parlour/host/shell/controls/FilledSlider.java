package parlour.host.shell.controls;

import javafx.scene.control.Slider;
import javafx.scene.layout.Region;

/** A slider whose track is coloured up to the handle. */
final class FilledSlider extends Slider {
  private final Region fill = Layouts.styled(new Region(), "fill");

  FilledSlider(double min, double max, double value) {
    super(min, max, value);
    fill.setManaged(false);
    fill.setMouseTransparent(true);
    valueProperty().addListener((at, was, is) -> requestLayout());
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    if (lookup(".track") instanceof Region track && lookup(".thumb") instanceof Region thumb) {
      if (fill.getParent() == null) {
        getChildren().add(getChildren().indexOf(thumb), fill);
        fill.applyCss();
      }
      double handle = thumb.getLayoutX() + thumb.getWidth() / 2;
      fill.resizeRelocate(
          track.getLayoutX(), track.getLayoutY(), handle - track.getLayoutX(), track.getHeight());
    }
  }
}
