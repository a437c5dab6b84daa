package parlour.host.shell.controls;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** Rows, columns and the other arrangements that screens share. */
public final class Layouts {
  private static final double CORNER_RADIUS = 14;

  private Layouts() {}

  /** Side by side, centred on one line. */
  public static HBox row(double gap, Node... children) {
    HBox row = new HBox(gap, children);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  /** One under another. */
  public static VBox column(double gap, Node... children) {
    return new VBox(gap, children);
  }

  /** Side by side, going on to further lines when there is no room. */
  public static FlowPane flow(Node... children) {
    return new FlowPane(Spacing.SMALL, Spacing.SMALL, children);
  }

  /** Empty room that pushes its neighbours apart. */
  public static Region spacer() {
    return growing(new Region());
  }

  /** Lets a node take the spare room of its row or column, and give way when there is none. */
  public static <T extends Region> T growing(T node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    VBox.setVgrow(node, Priority.ALWAYS);
    node.setMinWidth(0);
    node.setMaxWidth(Double.MAX_VALUE);
    return node;
  }

  /** Scrolls up and down when its content is too tall. */
  public static ScrollPane scrolling(Node content) {
    ScrollPane pane = new VerticalScrollPane();
    pane.setContent(content);
    return pane;
  }

  /** Adds style classes. */
  public static <T extends Node> T styled(T node, String... styles) {
    node.getStyleClass().addAll(styles);
    return node;
  }

  /** Sets the id by which tests and style rules find a node. */
  public static <T extends Node> T id(String id, T node) {
    node.setId(id);
    return node;
  }

  /** Shows a node, or hides it and gives its room to the others. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /** Fixes a node's size. */
  public static <T extends Region> T sized(T node, double width, double height) {
    node.setMinSize(width, height);
    node.setPrefSize(width, height);
    node.setMaxSize(width, height);
    return node;
  }

  /** Sets where a node lies in its {@link StackPane}, and moves it from there. */
  public static <T extends Node> T placed(T node, Pos position, double right, double down) {
    StackPane.setAlignment(node, position);
    node.setTranslateX(right);
    node.setTranslateY(down);
    return node;
  }

  /** Fills a grid with one column or one row. */
  public static void lineUp(GridPane grid, boolean vertical, List<? extends Node> cells) {
    for (int at = 0; at < cells.size(); at++) {
      GridPane.setConstraints(cells.get(at), vertical ? 0 : at, vertical ? at : 0);
      GridPane.setHgrow(cells.get(at), Priority.ALWAYS);
    }
    if (!grid.getChildren().equals(cells)) {
      grid.getChildren().setAll(cells);
    }
  }

  /** Clips a picture to the corner radius of controls. */
  public static void roundCorners(Region picture) {
    Rectangle corners = new Rectangle();
    corners.widthProperty().bind(picture.widthProperty());
    corners.heightProperty().bind(picture.heightProperty());
    corners.setArcWidth(2 * CORNER_RADIUS);
    corners.setArcHeight(2 * CORNER_RADIUS);
    picture.setClip(corners);
  }
}
