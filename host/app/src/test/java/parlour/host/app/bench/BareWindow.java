package parlour.host.app.bench;

import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/**
 * The baseline for start-up and memory: JavaFX showing one label, in a window of Parlour's size.
 */
public final class BareWindow {
  private BareWindow() {}

  public static void main(String[] none) {
    Platform.startup(
        () -> {
          Stage stage = new Stage();
          Scene scene = new Scene(new StackPane(new Label("Hello")), 1180, 780);
          scene.addPostLayoutPulseListener(() -> Platform.runLater(BareWindow::report));
          stage.setScene(scene);
          stage.show();
        });
  }

  /** Waits for the renderer as the library does, by a snapshot that queues behind the frame. */
  private static void report() {
    new Group().snapshot(null, null);
    System.err.println("painted");
  }
}
