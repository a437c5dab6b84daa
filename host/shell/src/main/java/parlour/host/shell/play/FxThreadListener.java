package parlour.host.shell.play;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.BoardChange;
import parlour.host.play.GameSession;

/** Passes a session's events to the JavaFX thread, for as long as somebody listens there. */
final class FxThreadListener implements GameSession.Listener {
  private GameSession.@Nullable Listener listener;

  /** Sets the listener, or with {@code null} none. For the JavaFX thread. */
  void connect(GameSession.@Nullable Listener listener) {
    this.listener = listener;
  }

  @Override
  public void changed(BoardChange change) {
    post(to -> to.changed(change));
  }

  @Override
  public void refused(UserFacingException error) {
    post(to -> to.refused(error));
  }

  @Override
  public void ended(Message reason) {
    post(to -> to.ended(reason));
  }

  @Override
  public void paused(boolean paused) {
    post(to -> to.paused(paused));
  }

  @Override
  public void hinted(Advice advice) {
    post(to -> to.hinted(advice));
  }

  @Override
  public void suggested(Move move) {
    post(to -> to.suggested(move));
  }

  @Override
  public void outlook(Outlook outlook) {
    post(to -> to.outlook(outlook));
  }

  @Override
  public void autoplaying(boolean autoplaying) {
    post(to -> to.autoplaying(autoplaying));
  }

  @Override
  public void otherGames(boolean earlier, boolean later) {
    post(to -> to.otherGames(earlier, later));
  }

  @Override
  public void whenSeen(Runnable proceed) {
    post(to -> to.whenSeen(proceed));
  }

  private void post(Consumer<GameSession.Listener> event) {
    Platform.runLater(() -> Optional.ofNullable(listener).ifPresent(event));
  }
}
