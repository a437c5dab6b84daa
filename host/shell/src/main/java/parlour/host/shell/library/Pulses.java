package parlour.host.shell.library;

import javafx.application.Platform;

/** Waits for the window to be drawn. */
final class Pulses {
  private Pulses() {}

  /** Runs {@code action} once the next pulse has been handed to the renderer. */
  static void afterNext(javafx.scene.Scene scene, Runnable action) {
    scene.addPostLayoutPulseListener(
        new Runnable() {
          @Override
          public void run() {
            scene.removePostLayoutPulseListener(this);
            Platform.runLater(action);
          }
        });
    Platform.requestNextPulse();
  }
}
