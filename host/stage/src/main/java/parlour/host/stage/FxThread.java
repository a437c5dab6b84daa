package parlour.host.stage;

import javafx.application.Platform;

/** Checks that code which is confined to the JavaFX thread runs there. */
public final class FxThread {
  private FxThread() {}

  /** Throws unless called on the JavaFX thread. */
  public static void assertCurrent() {
    if (!Platform.isFxApplicationThread()) {
      throw new IllegalStateException(
          "Called on " + Thread.currentThread().getName() + ", but confined to the JavaFX thread");
    }
  }
}
