package parlour.host.shell;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import parlour.host.art.Theme;
import parlour.host.base.text.Language;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.launcher.spi.ToolkitStartup;
import parlour.host.shell.appearance.ThemeStylesheet;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;

/**
 * Starts JavaFX. The launcher calls this before it boots the framework, so that a second core loads
 * the toolkit, the stylesheet, the fonts and the renderer meanwhile.
 */
public final class FxPreloader implements ToolkitStartup {
  private final CompletableFuture<Boolean> running = new CompletableFuture<>();

  @Override
  public void begin() {
    // On a thread of its own, since after a failed start JavaFX makes its callers wait for ever.
    DaemonThreads.start("parlour-toolkit", this::startUp);
  }

  @Override
  public void await(Duration timeout)
      throws ExecutionException, InterruptedException, TimeoutException {
    running.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
  }

  private void startUp() {
    try {
      try {
        Platform.startup(this::warmUp);
      } catch (IllegalStateException begunAlready) {
        Platform.runLater(this::warmUp);
      }
    } catch (RuntimeException | LinkageError failure) {
      running.completeExceptionally(failure);
    }
  }

  /**
   * Sets the windows' class on X11, by which a dock finds the menu entry. It would be "java", and
   * only an internal class of JavaFX can change that.
   */
  private static void nameApplication() {
    try {
      Class<?> glass = Class.forName(Platform.class.getModule(), "com.sun.glass.ui.Application");
      Object application = Objects.requireNonNull(glass).getMethod("GetApplication").invoke(null);
      glass.getMethod("setName", String.class).invoke(application, "Parlour");
    } catch (ReflectiveOperationException | RuntimeException e) {
      Logger.getLogger("parlour").log(Level.FINE, "The window keeps JavaFX's class name", e);
    }
  }

  /** Draws the usual controls once, off screen. */
  private void warmUp() {
    nameApplication();
    running.complete(true);
    Application.setUserAgentStylesheet(ShellWindow.resource(ControlFactory.class, "shell.css"));
    VBox panel =
        new VBox(
            Layouts.styled(new Label("Parlour"), "title"),
            Layouts.styled(new Button("Play"), "primary", "solid"),
            new ToggleButton("Games"),
            new ImageView(ShellWindow.resource(ShellWindow.class, "icon.png")));
    Scene scene = new Scene(new ScrollPane(Layouts.styled(panel, "panel")), 160, 160);
    scene.getStylesheets().add(ThemeStylesheet.dataUrl(Theme.plain().palette(), Language.ENGLISH));
    new Stage().setScene(scene);
    scene.snapshot(null);
  }
}
