package parlour.host.shell;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import javafx.application.Platform;
import javafx.scene.image.Image;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.art.Painter;
import parlour.host.art.Theme;
import parlour.host.art.Themes;
import parlour.host.core.catalogue.Catalogues;
import parlour.host.core.event.Notice;
import parlour.host.core.event.Notices;
import parlour.host.core.game.Games;
import parlour.host.core.play.Playthroughs;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.profile.Profile;
import parlour.host.core.records.Records;
import parlour.host.core.settings.Settings;
import parlour.host.core.window.Request;
import parlour.host.core.window.Window;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Requests;
import parlour.host.shell.frame.Services;

/** The window as a service: it starts JavaFX, opens, and sees that all is saved when it closes. */
@Component(service = Window.class)
public final class ShellWindow implements Window {
  /** How long quitting waits for a game that hangs. Every move is in its journal already. */
  private static final long FAREWELL_MILLIS = 1500;

  private final BundleContext context;
  private final Services services;
  private final CompletableFuture<OpenWindow> window = new CompletableFuture<>();

  @Activate
  public ShellWindow(
      BundleContext context,
      @Reference Profile profile,
      @Reference Settings settings,
      @Reference Notices notices,
      @Reference Games games,
      @Reference Playthroughs playthroughs,
      @Reference Records records,
      @Reference Plugins plugins,
      @Reference Catalogues catalogues,
      @Reference Themes themes,
      @Reference Painter painter) {
    this.context = context;
    this.services =
        new Services(
            profile,
            settings,
            notices,
            games,
            playthroughs,
            records,
            plugins,
            catalogues,
            themes,
            painter);
  }

  @Override
  public void run(Request request) {
    try {
      Toolkit toolkit = Toolkit.start(context);
      Place first = Requests.place(services, request).orElse(Place.Section.LIBRARY);
      Themes themes = services.themes();
      Theme theme =
          first instanceof Place.AtTable table ? themes.current(table.game()) : themes.current();
      toolkit.await();
      Image icon = new Image(resource(ShellWindow.class, "icon.png"));
      CompletableFuture<Errands> closed = new CompletableFuture<>();
      Platform.runLater(() -> open(first, theme, icon, closed));
      Errands errands = closed.get();
      errands.run(services.playthroughs()::closeAll);
      errands.finish(FAREWELL_MILLIS);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException failure) {
      throw Toolkit.refusal(failure);
    } finally {
      services.settings().flush();
    }
  }

  @Override
  public void show(Request request) {
    var unused =
        window.thenAcceptAsync(
            open -> open.answer(() -> Requests.place(services, request)), Platform::runLater);
  }

  private void open(Place first, Theme theme, Image icon, CompletableFuture<Errands> closed) {
    try {
      OpenWindow open = new OpenWindow(services, theme, icon);
      open.open(first, closed::complete);
      window.complete(open);
    } catch (RuntimeException | LinkageError failure) {
      Notice unused = Errands.explain(failure);
      closed.completeExceptionally(failure);
    }
  }

  static String resource(Class<?> beside, String name) {
    return Objects.requireNonNull(beside.getResource(name), name).toExternalForm();
  }
}
