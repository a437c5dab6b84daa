package parlour.host.launcher;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** Starts JavaFX on a second core while the first boots the framework. */
final class HeadStart implements Runnable {
  /** What every window needs. No control is among them: that would load JavaFX's own stylesheet. */
  private static final List<String> CLASSES =
      List.of(
          "javafx.stage.Stage",
          "javafx.scene.Scene",
          "javafx.scene.layout.Region",
          "javafx.scene.text.Text",
          "javafx.scene.image.Image",
          "javafx.scene.shape.SVGPath",
          "javafx.css.CssParser");

  private final CompletableFuture<Boolean> running = new CompletableFuture<>();

  private HeadStart() {}

  /** Gives the outcome, since JavaFX can be started only once and tells only the first caller. */
  static Future<Boolean> ofJavaFx() {
    HeadStart start = new HeadStart();
    Thread thread = new Thread(start, "head start");
    thread.setDaemon(true);
    thread.start();
    return start.running;
  }

  @Override
  public void run() {
    try {
      Runnable started = () -> running.complete(true);
      Class.forName("javafx.application.Platform")
          .getMethod("startup", Runnable.class)
          .invoke(null, started);
      Class.forName("javafx.scene.text.Font").getMethod("getFamilies").invoke(null);
      for (String name : CLASSES) {
        Class.forName(name);
      }
    } catch (InvocationTargetException e) {
      running.completeExceptionally(e.getTargetException());
    } catch (ReflectiveOperationException | LinkageError e) {
      running.completeExceptionally(e);
    }
  }
}
