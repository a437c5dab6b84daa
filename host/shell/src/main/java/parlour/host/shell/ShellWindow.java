package parlour.host.shell;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.art.Theme;
import parlour.host.art.ThemePainter;
import parlour.host.art.Themes;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.base.event.Notice;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;
import parlour.host.base.text.UserFacingException;
import parlour.host.catalogue.Catalogues;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.cli.window.MainWindow;
import parlour.host.play.Playthroughs;
import parlour.host.play.records.Records;
import parlour.host.plugins.Plugins;
import parlour.host.runtime.Games;
import parlour.host.shell.appearance.SystemTheme;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.navigation.RouteResolver;
import parlour.host.shell.tasks.BackgroundTasks;

/** The window as a service: it starts JavaFX, opens, and sees that all is saved when it closes. */
@Component(service = MainWindow.class)
public final class ShellWindow implements MainWindow {
  /** How long quitting waits for a game that hangs. Every move is in its journal already. */
  private static final long QUIT_TIMEOUT_MILLIS = 1500;

  private final BundleContext context;
  private final Settings settings;
  private final Notices notices;
  private final Playthroughs playthroughs;
  private final Themes themes;
  private final RouteResolver routes;
  private final BiFunction<Theme, SystemTheme, WindowAssembly> assembly;
  private final CompletableFuture<WindowController> window = new CompletableFuture<>();

  @Activate
  public ShellWindow(
      BundleContext context,
      @Reference Profile profile,
      @Reference Settings settings,
      @Reference Notices notices,
      @Reference PendingWrites pendingWrites,
      @Reference Games games,
      @Reference Playthroughs playthroughs,
      @Reference Records records,
      @Reference Plugins plugins,
      @Reference Catalogues catalogues,
      @Reference Themes themes,
      @Reference ThemePainter painter,
      @Reference ThemeEditor themeEditor) {
    this.context = context;
    this.settings = settings;
    this.notices = notices;
    this.playthroughs = playthroughs;
    this.themes = themes;
    this.routes = new RouteResolver(games, playthroughs, themes);
    this.assembly =
        (theme, systemTheme) ->
            new WindowAssembly(
                profile,
                settings,
                notices,
                pendingWrites,
                games,
                playthroughs,
                records,
                plugins,
                catalogues,
                themes,
                painter,
                themeEditor,
                theme,
                systemTheme);
  }

  @Override
  public void run(LaunchRequest request) {
    try {
      FxStartup startup = FxStartup.start(context);
      SystemTheme systemTheme =
          new SystemTheme(themes, settings.get(WindowBounds.WINDOW).isEmpty());
      Route first = firstRoute(request);
      Theme theme =
          first instanceof Route.PlayRoute play ? themes.current(play.game()) : themes.current();
      startup.await();

      CompletableFuture<BackgroundTasks> closed = new CompletableFuture<>();
      Platform.runLater(() -> open(first, () -> assembly.apply(theme, systemTheme), closed));
      BackgroundTasks tasks = closed.get();
      tasks.run(playthroughs::closeAll);
      tasks.shutDown(QUIT_TIMEOUT_MILLIS);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException failure) {
      throw FxStartup.startFailure(failure);
    } finally {
      settings.flush();
    }
  }

  @Override
  public void show(LaunchRequest request) {
    var unused =
        window.thenAcceptAsync(
            open -> open.bringToFront(() -> routes.resolve(request)), Platform::runLater);
  }

  /**
   * What cannot be opened is reported in the library, since a file manager shows no other output.
   */
  private Route firstRoute(LaunchRequest request) {
    try {
      return routes.resolve(request).orElse(Route.Section.LIBRARY);
    } catch (UserFacingException refused) {
      notices.post(refused.reason());
      return Route.Section.LIBRARY;
    }
  }

  private void open(
      Route first, Supplier<WindowAssembly> parts, CompletableFuture<BackgroundTasks> closed) {
    try {
      WindowController open = parts.get().window();
      open.open(first, closed::complete);
      window.complete(open);
    } catch (RuntimeException | LinkageError failure) {
      Notice unused = BackgroundTasks.toNotice(failure);
      closed.completeExceptionally(failure);
    }
  }

  static String resource(Class<?> beside, String name) {
    return Objects.requireNonNull(beside.getResource(name), name).toExternalForm();
  }
}
