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
import parlour.host.core.text.Language;
import parlour.host.shell.frame.ThemeSheet;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;

/**
 * Starts JavaFX. The launcher calls this before it boots the framework, so that a second core loads
 * the toolkit, the stylesheet, the fonts and the renderer meanwhile.
 */
public final class HeadStart implements Supplier<Future<?>> {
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
        Platform.startup(this::rehearse);
      } catch (IllegalStateException begunAlready) {
        Platform.runLater(this::rehearse);
      }
    } catch (RuntimeException | LinkageError failure) {
      running.completeExceptionally(failure);
    }
  }

  /** Draws the usual controls once, off screen. */
  private void rehearse() {
    running.complete(true);
    Application.setUserAgentStylesheet(ShellWindow.resource(Kit.class, "shell.css"));
    VBox panel =
        new VBox(
            Layout.styled(new Label("Parlour"), "title"),
            Layout.styled(new Button("Play"), "primary", "solid"),
            new ToggleButton("Games"),
            new ImageView(ShellWindow.resource(ShellWindow.class, "icon.png")));
    Scene scene = new Scene(new ScrollPane(Layout.styled(panel, "panel")), 160, 160);
    scene.getStylesheets().add(ThemeSheet.address(Theme.plain().palette(), Language.ENGLISH));
    new Stage().setScene(scene);
    scene.snapshot(null);
  }
}
