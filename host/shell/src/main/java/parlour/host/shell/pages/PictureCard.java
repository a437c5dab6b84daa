package parlour.host.shell.pages;

import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.api.Scene;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.pictures.PictureFactory;

/**
 * A card with a game's picture over some controls. It holds the picture only while it is in view.
 */
public abstract class PictureCard extends LazyCell {
  private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");
  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");
  private static final double MIN_ROOMY_WIDTH = 270;
  private static final double MIN_ROOMY_HEIGHT = 380;

  private final PictureFactory pictures;
  private final AsyncImagePane picture;
  private final double controlsHeight;
  private final BooleanProperty roomy = new SimpleBooleanProperty();
  private @Nullable Supplier<AsyncImagePane.ImageSource> source;

  /**
   * The card asks for a square picture and {@code controlsHeight} under it, up to its greatest
   * height.
   */
  protected PictureCard(PictureFactory pictures, double controlsHeight) {
    this.pictures = pictures;
    this.controlsHeight = controlsHeight;
    picture = pictures.pane();
    roomy.bind(
        widthProperty()
            .greaterThanOrEqualTo(MIN_ROOMY_WIDTH)
            .and(heightProperty().greaterThanOrEqualTo(MIN_ROOMY_HEIGHT)));
    roomy.subscribe(is -> pseudoClassStateChanged(COMPACT, !is));
    widthProperty()
        .subscribe(width -> pseudoClassStateChanged(NARROW, width.doubleValue() < MIN_ROOMY_WIDTH));
  }

  /** Paints the same scene in the theme and language now in force. */
  public final void repaint() {
    if (isInView() && source != null) {
      picture.paint(source.get());
    } else {
      picture.clear();
    }
  }

  /** Whether the picture has been painted, or has failed. */
  public final ReadOnlyBooleanProperty painted() {
    return picture.painted();
  }

  @Override
  protected void viewChanged() {
    repaint();
  }

  /** Sets the picture. {@code scene} is asked in the background. */
  protected final void showScene(Game game, Supplier<Scene> scene) {
    source = () -> pictures.scene(game, scene);
    repaint();
  }

  /** Fills the card, and gives the picture's frame, on which a click runs {@code onClick}. */
  protected final StackPane setContent(Runnable onClick, Node... controls) {
    StackPane frame = Layouts.growing(Layouts.styled(new StackPane(picture), "picture-frame"));
    frame.setMinHeight(0);
    frame.setPrefHeight(0);
    frame.setOnMouseClicked(event -> onClick.run());
    VBox panel = Layouts.column(Spacing.SMALL, frame);
    panel.getChildren().addAll(controls);
    panel.setMinSize(0, 0);
    getChildren().setAll(Layouts.styled(panel, "panel", "lifting", "picture-card"));
    return frame;
  }

  /** Shows a node only while the card is large. */
  protected final <T extends Node> T ifRoomy(T node) {
    node.visibleProperty().bind(roomy);
    node.managedProperty().bind(roomy);
    return node;
  }

  @Override
  protected final double computePrefHeight(double width) {
    return Math.min(getMaxHeight(), width + controlsHeight);
  }
}
