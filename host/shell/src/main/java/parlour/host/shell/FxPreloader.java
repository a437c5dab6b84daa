package parlour.host.shell;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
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
import parlour.host.shell.appearance.ThemeStylesheet;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;

/**
 * Starts JavaFX. The launcher calls this before it boots the framework, so that a second core loads
 * the toolkit, the stylesheet, the fonts and the renderer meanwhile.
 */
public final class FxPreloader implements Supplier<Future<?>> {
  private final CompletableFuture<Boolean> running = new CompletableFuture<>();

  /** Begins, and gives the outcome: JavaFX starts only once, and tells only its first caller. */
  @Override
  public Future<?> get() {
    // On a thread of its own, since after a failed start JavaFX makes its callers wait for ever.
    Thread starter = new Thread(this::startUp, "parlour-toolkit");
    starter.setDaemon(true);
    starter.start();
    return running;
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

  /** Draws the usual controls once, off screen. */
  private void warmUp() {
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
