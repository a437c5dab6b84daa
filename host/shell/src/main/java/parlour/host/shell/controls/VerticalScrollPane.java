package parlour.host.shell.controls;

import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;

/** Scrolls up and down. Unlike JavaFX's own, it asks for the height that wrapped text needs. */
public class VerticalScrollPane extends ScrollPane {
  /** The width of a scroll bar in the stylesheet. */
  private static final double BAR = 1;

  protected VerticalScrollPane() {
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinHeight(0);
  }

  @Override
  protected Skin<?> createDefaultSkin() {
    Skin<?> skin = super.createDefaultSkin();
    // The skin caches its viewport, which would draw each scrolled frame twice.
    getChildren().forEach(child -> child.setCache(false));
    return skin;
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
