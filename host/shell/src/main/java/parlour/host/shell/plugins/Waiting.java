package parlour.host.shell.plugins;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ProgressBar;
import parlour.host.core.catalogue.Progress;
import parlour.host.core.event.Notice;
import parlour.host.core.text.Message;
import parlour.host.shell.frame.Card;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Layout;

/** A card with a progress bar and Cancel, which appears only if the work takes a while. */
final class Waiting implements Progress {
  private static final long UNSEEN_MILLIS = 250;

  private final ProgressBar bar = Layout.growing(new ProgressBar(0));
  private final Runnable showProgress = Errands.onWindow(() -> bar.setProgress(this.share));
  private volatile double share;
  private volatile boolean cancelled;
  private boolean over;

  private Waiting() {}

  /**
   * Does some work, and hands its result to {@code then}.
   *
   * @param unwanted takes a result that arrives after Cancel
   */
  static <T> void on(
      Shell shell,
      Message title,
      Function<Progress, T> work,
      Consumer<T> then,
      Consumer<T> unwanted,
      Consumer<Notice> otherwise) {
    Waiting waiting = new Waiting();
    Card card = shell.cards().titled(title).with(waiting.bar);
    card.buttons(shell.cards().cancel(card)).whenClosed(() -> waiting.cancelled = !waiting.over);
    Errands.later(
        UNSEEN_MILLIS,
        () -> {
          if (!waiting.over) {
            card.show();
          }
        });
    shell
        .errands()
        .run(
            () -> work.apply(waiting),
            result -> (waiting.end(card) ? then : unwanted).accept(result),
            notice -> {
              if (waiting.end(card)) {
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

  private boolean end(Card card) {
    over = true;
    card.close();
    return !cancelled;
  }
}
