package parlour.host.cli;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Objects;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import parlour.host.core.event.Notices;
import parlour.host.core.game.Game;
import parlour.host.core.game.Games;
import parlour.host.core.profile.Profile;
import parlour.host.core.settings.Settings;
import parlour.host.core.text.Language;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.window.Doorbell;
import parlour.host.core.window.Request;
import parlour.host.core.window.Window;

/**
 * What a command works with: the terminal, and the host's services. Those are fetched when asked
 * for, so that a command starts only the parts that it needs.
 *
 * @param out for results
 * @param err for progress and diagnostics
 */
public record Host(BundleContext context, InputStream in, PrintStream out, PrintStream err) {
  private static final Phrasebook TEXTS = Phrasebook.beside(Host.class);

  /** One of the host's services. */
  public <T> T service(Class<T> type) {
    ServiceReference<T> reference = context.getServiceReference(type);
    T service = reference == null ? null : context.getService(reference);
    if (service == null) {
      throw TEXTS.refusal("no-service", type.getSimpleName());
    }
    return service;
  }

  /** The game whose id a person typed. */
  public Game game(String id) {
    return service(Games.class).require(id);
  }

  /** The player's language. */
  public Language language() {
    return service(Settings.class).language();
  }

  /** Prints a result. */
  public void say(Message message) {
    out.println(message.in(language()));
  }

  /** Prints a diagnostic. */
  public void warn(Message message) {
    err.println(message.in(language()));
  }

  /** From now on prints notices, for a command that has no window to show them in. */
  public void printNotices() {
    Language language = language();
    service(Notices.class).listen(notice -> err.println(notice.message().in(language)));
  }

  /**
   * Shows something in the window: the open one, or else a new one, which this waits for.
   *
   * @return whether the window was this process's own, and so has been closed by now
   */
  public boolean open(Request request) {
    Path scratch =
        Path.of(Objects.requireNonNull(context.getProperty(Constants.FRAMEWORK_STORAGE)));
    return new Doorbell(service(Profile.class).home(), scratch)
        .open(request, service(Window.class));
  }
}
