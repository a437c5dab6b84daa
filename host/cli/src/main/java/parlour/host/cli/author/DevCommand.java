package parlour.host.cli.author;

import static parlour.host.cli.author.PluginProject.TEXTS;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import parlour.api.Mode;
import parlour.host.authoring.ThemeAuthoring;
import parlour.host.base.text.UserFacingException;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.cli.CommandContext;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.play.deal.DealRequest;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.PackStatus;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.Plugins;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.Games;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour dev}. A reload is an ordinary update, so an author sees what players will. */
@Command(
    name = "dev",
    description = {
      "Opens a game, theme or file of levels, and reloads it after each build or edit.",
      "It is installed in your profile, and stays there until you uninstall it."
    })
public final class DevCommand implements Callable<Integer> {
  private static final long POLL_MILLIS = 120;

  private final CommandContext context;

  @Parameters(
      paramLabel = "FOLDER|FILE",
      description = "A game's built project, a theme's folder, or a file of levels.")
  Path folder = Path.of("");

  @Option(
      names = "--game",
      paramLabel = "ID",
      description = "The game that a file of levels is for.")
  String gameId = "";

  public DevCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    PluginProject project = PluginProject.at(folder, context.service(ThemeAuthoring.class));
    ProjectChangeDetector detector = new ProjectChangeDetector(project);
    Plugin plugin = install(project);
    context.warn(TEXTS.message("dev.installed", plugin.id(), plugin.version()));
    context.warn(
        TEXTS.message(
            project.isPack() ? "dev.edit-pack" : project.isTheme() ? "dev.edit" : "dev.build",
            folder));
    Thread watcher = DaemonThreads.start("dev", () -> watch(project, detector));
    try {
      if (!context.openWindow(requestFor(plugin))) {
        watcher.join(); // The window is another process's, so this one lasts until Ctrl+C.
      }
    } finally {
      watcher.interrupt();
    }
    return 0;
  }

  private LaunchRequest requestFor(Plugin plugin) {
    if (plugin.kind() == PluginKind.GAME) {
      return new LaunchRequest.Play(plugin.id(), Optional.empty(), Optional.empty());
    }
    if (plugin.kind() == PluginKind.PACK) {
      return firstLevelOf(plugin);
    }
    context.service(Plugins.class).refresh();
    return context.service(Games.class).all().stream()
        .findFirst()
        .<LaunchRequest>map(
            game -> new LaunchRequest.Play(game.id(), Optional.empty(), Optional.of(plugin.id())))
        .orElseGet(LaunchRequest.Library::new);
  }

  private LaunchRequest firstLevelOf(Plugin plugin) {
    Game game = context.game(plugin.pack().flatMap(PackStatus::game).orElseThrow());
    int level =
        context.service(Games.class).requirePack(game, plugin.id()).playableFrom(1).orElseThrow();
    DealRequest request =
        new DealRequest(
            Optional.empty(),
            Map.of(Mode.LEVEL, Integer.toString(level)),
            OptionalLong.empty(),
            Optional.empty(),
            Optional.of(plugin.id()));
    return new LaunchRequest.Play(game.id(), Optional.of(request), Optional.empty());
  }

  private void watch(PluginProject project, ProjectChangeDetector detector) {
    try {
      while (true) {
        Thread.sleep(POLL_MILLIS);
        if (detector.poll()) {
          reload(project);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void reload(PluginProject project) {
    try {
      Plugin plugin = install(project);
      context.warn(TEXTS.message("dev.reloaded", plugin.id(), plugin.version()));
    } catch (UserFacingException error) {
      context.warn(TEXTS.message("dev.refused", error.reason()));
      if (error instanceof GameFaultException fault) {
        context.err().println(fault.details());
      }
    }
  }

  private Plugin install(PluginProject project) {
    Plugins plugins = context.service(Plugins.class);
    InspectedPlugin inspected = plugins.inspect(project.bundle());
    Plugin plugin = plugins.install(gameId.isEmpty() ? inspected : inspected.forGame(gameId));
    if (plugin.awaitsChoice()) {
      context.warn(TEXTS.message("dev.new-deal"));
      plugins.updateAnyway(plugin);
      plugin = plugins.require(plugin.id());
    }
    if (plugin.reason().isPresent()) {
      throw new UserFacingException(plugin.reason().get());
    }
    plugin.pack().ifPresent(pack -> pack.problems().forEach(context::warn));
    if (project.isTheme()) {
      context
          .service(ThemeAuthoring.class)
          .check(folder)
          .forEach(fault -> context.warn(fault.message()));
    }
    return plugin;
  }
}
