package parlour.host.cli;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Objects;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.cli.window.MainWindow;
import parlour.host.cli.window.SingleInstance;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;

/**
 * What a command works with: the terminal, and the host's services. Those are fetched when asked
 * for, so that a command starts only the parts that it needs.
 *
 * @param out for results
 * @param err for progress and diagnostics
 */
public record CommandContext(
    BundleContext bundleContext, InputStream in, PrintStream out, PrintStream err) {
  private static final MessageBundle TEXTS = MessageBundle.beside(CommandContext.class);

  /** One of the host's services. */
  public <T> T service(Class<T> type) {
    ServiceReference<T> reference = bundleContext.getServiceReference(type);
    T service = reference == null ? null : bundleContext.getService(reference);
    if (service == null) {
      throw TEXTS.error("no-service", type.getSimpleName());
    }
    return service;
  }

  /** The game whose id a person typed. */
  public Game game(String id) {
    return service(Games.class).require(id);
  }

  /** The deal that a person asked for. */
  public Deal deal(Game game, DealRequest request) {
    return Deals.validate(service(Games.class), game, request);
  }

  /** The player's language. */
  public Language language() {
    return service(Settings.class).language();
  }

  /** Prints a result. */
  public void print(Message message) {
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
  public boolean openWindow(LaunchRequest request) {
    Path privateFolder =
        Path.of(Objects.requireNonNull(bundleContext.getProperty(Constants.FRAMEWORK_STORAGE)));
    return new SingleInstance(service(Profile.class).home(), privateFolder)
        .open(request, service(MainWindow.class));
  }
}
