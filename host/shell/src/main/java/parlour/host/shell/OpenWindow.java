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
import parlour.host.core.event.Notice;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Frame;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Services;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.plugins.Drops;

/** The window while it is open. All of it belongs to the window's thread. */
final class OpenWindow {
  private static final long RESTORE_MILLIS = 100;

  private final Stage stage = new Stage();
  private final Frame frame;
  private final Shell shell;

  OpenWindow(Services services, Theme theme, Image icon) {
    frame = new Frame(stage, services, theme, icon, Screens::at);
    shell = frame.shell();
    stage.setTitle("Parlour");
    stage.getIcons().add(icon);
    stage.setScene(frame.scene());
    new WindowMemory(stage, frame.content(), services.settings()).restore();
    frame.scene().addEventHandler(KeyEvent.KEY_PRESSED, new Keyboard(frame, stage::close)::pressed);
    new Drops(shell).accept(frame);
    followFullScreen(shell.preferences().fullScreen());
    stage
        .iconifiedProperty()
        .addListener((value, was, is) -> Errands.later(RESTORE_MILLIS, this::repaint));
  }

  /** Shows the window at a place, and tells {@code closed} when the player has closed it. */
  void open(Place first, Consumer<Errands> closed) {
    stage.setOnHidden(
        event -> {
          try {
            frame.close();
          } finally {
            closed.accept(shell.errands());
          }
        });
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              Notice notice = Errands.explain(failure);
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
  void answer(Supplier<Optional<Place>> asked) {
    stage.setIconified(false);
    stage.toFront();
    stage.requestFocus();
    shell.errands().run(asked, place -> place.ifPresent(shell.navigator()::go));
  }

  // With GTK, a scene that changed while minimised comes back blank. A new fill redraws all of it.
  private void repaint() {
    Paint fill = frame.scene().getFill();
    frame.scene().setFill(null);
    frame.scene().setFill(fill);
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
