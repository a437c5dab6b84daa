package parlour.host.shell;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.scene.input.KeyCombination;
import javafx.scene.paint.Paint;
import javafx.stage.Stage;
import parlour.host.base.event.Notice;
import parlour.host.base.settings.Settings;
import parlour.host.shell.content.WindowContent;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/** The window while it is open. All of it belongs to the JavaFX thread. */
final class WindowController {
  private static final long RESTORE_MILLIS = 100;

  private final Stage stage;
  private final Navigator navigator;
  private final BackgroundTasks tasks;
  private final Toasts toasts;
  private final WindowContent content;

  WindowController(
      Settings settings,
      WindowPreferences preferences,
      Stage stage,
      WindowContent content,
      Navigator navigator,
      BackgroundTasks tasks,
      Toasts toasts) {
    this.stage = stage;
    this.content = content;
    this.navigator = navigator;
    this.tasks = tasks;
    this.toasts = toasts;
    stage.setTitle("Parlour");
    stage.setScene(content.scene());
    new WindowBoundsKeeper(stage, content.content(), settings).restore();

    followFullScreen(preferences.fullScreen());
    stage
        .iconifiedProperty()
        .addListener((value, was, is) -> FxThread.later(RESTORE_MILLIS, this::repaint));
  }

  /** Shows the window at a route, and tells {@code closed} when the player has closed it. */
  void open(Route first, Consumer<BackgroundTasks> closed) {
    stage.setOnHidden(
        event -> {
          try {
            content.close();
          } finally {
            closed.accept(tasks);
          }
        });
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              Notice notice = BackgroundTasks.toNotice(failure);
              Platform.runLater(() -> toasts.warn(notice));
            });

    navigator.go(first);
    stage.show();
  }

  /** Comes forward for a second launch, and goes where that asks. */
  void bringToFront(Supplier<Optional<Route>> asked) {
    stage.setIconified(false);
    stage.toFront();
    stage.requestFocus();
    tasks.run(asked, route -> route.ifPresent(navigator::go));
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
