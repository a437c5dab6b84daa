package parlour.host.shell.table;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Outlook;
import parlour.host.core.play.Change;
import parlour.host.core.play.Table;
import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;

/** Passes what a table says on to the window's thread, for as long as somebody listens there. */
final class Relay implements Table.Listener {
  private Table.@Nullable Listener listener;

  /** Sets who hears, or with {@code null} that nobody does. For the window's thread. */
  void connect(Table.@Nullable Listener listener) {
    this.listener = listener;
  }

  @Override
  public void changed(Change change) {
    tell(to -> to.changed(change));
  }

  @Override
  public void refused(Refusal refusal) {
    tell(to -> to.refused(refusal));
  }

  @Override
  public void ended(Message reason) {
    tell(to -> to.ended(reason));
  }

  @Override
  public void paused(boolean paused) {
    tell(to -> to.paused(paused));
  }

  @Override
  public void hinted(Advice advice) {
    tell(to -> to.hinted(advice));
  }

  @Override
  public void outlook(Outlook outlook) {
    tell(to -> to.outlook(outlook));
  }

  @Override
  public void autoplaying(boolean autoplaying) {
    tell(to -> to.autoplaying(autoplaying));
  }

  @Override
  public void otherGames(boolean earlier, boolean later) {
    tell(to -> to.otherGames(earlier, later));
  }

  @Override
  public void whenSeen(Runnable goOn) {
    tell(to -> to.whenSeen(goOn));
  }

  private void tell(Consumer<Table.Listener> news) {
    Platform.runLater(() -> Optional.ofNullable(listener).ifPresent(news));
  }
}
