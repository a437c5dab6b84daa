package parlour.host.shell.library;

import javafx.application.Platform;
import javafx.scene.Group;

/** Waits for the window to be drawn. */
final class RenderPulses {
  private RenderPulses() {}

  /** Runs {@code action} once the next pulse has been drawn. */
  static void afterNext(javafx.scene.Scene scene, Runnable action) {
    scene.addPostLayoutPulseListener(
        new Runnable() {
          @Override
          public void run() {
            scene.removePostLayoutPulseListener(this);
            Platform.runLater(
                () -> {
                  // A snapshot waits its turn at the renderer, behind that pulse.
                  new Group().snapshot(null, null);
                  action.run();
                });
          }
        });
    Platform.requestNextPulse();
  }
}
