package parlour.host.app.bench;

import javafx.application.Platform;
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
          scene.addPostLayoutPulseListener(
              () -> Platform.runLater(() -> System.err.println("painted")));
          stage.setScene(scene);
          stage.show();
        });
  }
}
