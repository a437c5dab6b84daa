package parlour.host.shell.content;

import javafx.beans.binding.DoubleExpression;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Draws its content at the player's interface scale, or at the largest that leaves it room. */
final class InterfaceScalePane extends Region {

  private final Region content;
  private final ObservableValue<Integer> percent;
  private final Scale scale = new Scale();

  InterfaceScalePane(Region content, ObservableValue<Integer> percent) {
    this.content = content;
    this.percent = percent;
    scale.yProperty().bind(scale.xProperty());
    content.getTransforms().add(scale);
    getChildren().add(content);
    percent.addListener((value, was, is) -> requestLayout());
  }

  DoubleExpression factor() {
    return scale.xProperty();
  }

  @Override
  protected void layoutChildren() {
    double room =
        Math.min(getWidth() / WindowContent.MIN_WIDTH, getHeight() / WindowContent.MIN_HEIGHT);
    double factor = Math.min(percent.getValue() / 100.0, Math.max(0.75, Math.floor(room * 4) / 4));
    scale.setX(factor);
    content.resizeRelocate(0, 0, getWidth() / factor, getHeight() / factor);
  }
}
