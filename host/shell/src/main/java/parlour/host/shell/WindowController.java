package parlour.host.shell;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Paint;
import javafx.stage.Stage;
import parlour.host.art.Theme;
import parlour.host.base.event.Notice;
import parlour.host.shell.content.Services;
import parlour.host.shell.content.Shell;
import parlour.host.shell.content.WindowContent;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.plugins.FileDropHandler;
import parlour.host.shell.tasks.BackgroundTasks;

/** The window while it is open. All of it belongs to the window's thread. */
final class WindowController {
  private static final long RESTORE_MILLIS = 100;

  private final Stage stage = new Stage();
  private final WindowContent content;
  private final Shell shell;

  WindowController(Services services, Theme theme, Image icon) {
    content = new WindowContent(stage, services, theme, icon, ScreenFactory::at);
    shell = content.shell();
    stage.setTitle("Parlour");
    stage.getIcons().add(icon);
    stage.setScene(content.scene());
    new WindowBoundsKeeper(stage, content.content(), services.settings()).restore();
    content
        .scene()
        .addEventHandler(KeyEvent.KEY_PRESSED, new KeyDispatcher(content, stage::close)::pressed);
    new FileDropHandler(shell).install(content);
    followFullScreen(shell.preferences().fullScreen());
    stage
        .iconifiedProperty()
        .addListener((value, was, is) -> BackgroundTasks.later(RESTORE_MILLIS, this::repaint));
  }

  /** Shows the window at a place, and tells {@code closed} when the player has closed it. */
  void open(Route first, Consumer<BackgroundTasks> closed) {
    stage.setOnHidden(
        event -> {
          try {
            content.close();
          } finally {
            closed.accept(shell.errands());
          }
        });
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              Notice notice = BackgroundTasks.toNotice(failure);
              Platform.runLater(() -> shell.toasts().warn(notice));
            });
    shell
        .services()
        .notices()
        .listen(notice -> Platform.runLater(() -> shell.toasts().warn(notice)));
    shell.navigator().go(first);
    stage.show();
  }

  /** Comes forward for a second launch, and goes where that asks. */
  void bringToFront(Supplier<Optional<Route>> asked) {
    stage.setIconified(false);
    stage.toFront();
    stage.requestFocus();
    shell.errands().run(asked, place -> place.ifPresent(shell.navigator()::go));
  }

  // With GTK, a scene that changed while minimised comes back blank. A new fill redraws all of it.
  private void repaint() {
    Paint fill = content.scene().getFill();
    content.scene().setFill(null);
    content.scene().setFill(fill);
  }

  private void followFullScreen(Property<Boolean> wanted) {
    // Escape means "back" here, so it must not also leave full screen.
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    stage.setFullScreen(wanted.getValue());
    wanted.addListener((value, was, is) -> stage.setFullScreen(is));
    stage
        .fullScreenProperty()
        .addListener(
            (value, was, is) -> {
              if (stage.isShowing()) {
                wanted.setValue(is);
              }
            });
  }
}
