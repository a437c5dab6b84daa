package parlour.host.base.event;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import parlour.host.base.text.Message;

/** Carries notices to the window or the terminal, holding them until one of those listens. */
@Component(service = Notices.class)
public final class Notices {
  private static final int MAX_HELD = 50;

  private final Deque<Notice> held = new ArrayDeque<>();
  private @Nullable Consumer<Notice> listener;

  /** Tells the player, from any thread. */
  public void post(Message message) {
    post(message, "");
  }

  /** Tells the player, and keeps the details for the log and a link. */
  public synchronized void post(Message message, String details) {
    Logger.getLogger("parlour").warning((message + "\n" + details).strip());
    Notice notice = new Notice(message, details);
    if (listener != null) {
      listener.accept(notice);
    } else if (held.size() < MAX_HELD) {
      held.add(notice);
    }
  }

  /** Sends the held notices and all later ones to the one listener, which must not block. */
  public synchronized void listen(Consumer<Notice> listener) {
    this.listener = listener;
    while (!held.isEmpty()) {
      listener.accept(held.remove());
    }
  }
}
