package parlour.host.shell.plugins;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ProgressBar;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/** A dialog with a progress bar and Cancel, which appears only if the work takes a while. */
public final class ProgressDialog implements DownloadProgress {
  private static final long SHOW_DELAY_MILLIS = 250;

  private final ProgressBar bar = Layouts.growing(new ProgressBar(0));
  private final Runnable showProgress = FxThread.coalesced(() -> bar.setProgress(this.share));
  private volatile double share;
  private volatile boolean cancelled;
  private boolean finished;

  private ProgressDialog() {}

  /**
   * Does some work, and hands its result to {@code then}.
   *
   * @param unwanted takes a result that arrives after Cancel
   */
  public static <T> void run(
      DialogStack dialogs,
      BackgroundTasks tasks,
      Message title,
      Function<DownloadProgress, T> work,
      Consumer<T> then,
      Consumer<T> unwanted,
      Consumer<Notice> otherwise) {
    ProgressDialog dialog = new ProgressDialog();
    ModalDialog modalDialog = dialogs.titled(title).with(dialog.bar);
    modalDialog
        .buttons(dialogs.cancel(modalDialog))
        .whenClosed(() -> dialog.cancelled = !dialog.finished);
    FxThread.later(
        SHOW_DELAY_MILLIS,
        () -> {
          if (!dialog.finished) {
            modalDialog.show();
          }
        });
    tasks.run(
        () -> work.apply(dialog),
        result -> (dialog.end(modalDialog) ? then : unwanted).accept(result),
        notice -> {
          if (dialog.end(modalDialog)) {
            otherwise.accept(notice);
          }
        });
  }

  @Override
  public void advanced(long done, long total) {
    // With no known size, the bar creeps toward its end and never gets there.
    share = total > 0 ? (double) done / total : done / (done + 1e6);
    showProgress.run();
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  private boolean end(ModalDialog modalDialog) {
    finished = true;
    modalDialog.close();
    return !cancelled;
  }
}
