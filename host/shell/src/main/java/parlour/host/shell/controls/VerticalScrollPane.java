package parlour.host.shell.controls;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** Scrolls up and down. Unlike JavaFX's own, it asks for the height that wrapped text needs. */
final class VerticalScrollPane extends ScrollPane {
  /** The width of a scroll bar in the stylesheet. */
  private static final double BAR = 1;

  VerticalScrollPane(Node content) {
    super(content);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinHeight(0);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.ceil(getContent().prefHeight(width < 0 ? -1 : width - BAR));
  }
}
