package parlour.host.shell.controls;

import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Centres its content at its preferred size, and scales it down when there is less room. */
public final class ShrinkPane extends Region {
  private final Region content;
  private final Scale scale = new Scale();

  public ShrinkPane(Region content) {
    this.content = content;
    content.getTransforms().add(scale);
    getChildren().add(content);
    setMinSize(0, 0);
    setPickOnBounds(false);
  }

  @Override
  protected double computePrefWidth(double height) {
    return snapSizeX(content.prefWidth(-1));
  }

  @Override
  protected double computePrefHeight(double width) {
    return snapSizeY(content.prefHeight(computePrefWidth(-1)));
  }

  @Override
  protected void layoutChildren() {
    double width = computePrefWidth(-1);
    double height = computePrefHeight(-1);
    double factor =
        Math.min(1, Math.min(getWidth() / Math.max(1, width), getHeight() / Math.max(1, height)));
    scale.setX(factor);
    scale.setY(factor);
    content.resizeRelocate(
        snapPositionX((getWidth() - width * factor) / 2),
        snapPositionY((getHeight() - height * factor) / 2),
        width,
        height);
  }
}
