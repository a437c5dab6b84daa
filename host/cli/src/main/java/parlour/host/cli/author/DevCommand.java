package parlour.host.cli.author;

import static parlour.host.cli.author.Project.TEXTS;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import parlour.host.art.ThemeWorkshop;
import parlour.host.cli.Host;
import parlour.host.core.game.GameFault;
import parlour.host.core.game.Games;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.text.Refusal;
import parlour.host.core.window.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlour dev}. A reload is an ordinary update, so an author sees what players will. */
@Command(
    name = "dev",
    description = {
      "Opens a game or theme, and reloads it after each build or edit.",
      "It is installed in your profile, and stays there until you uninstall it."
    })
public final class DevCommand implements Callable<Integer> {
  private static final long LOOK_EVERY_MILLIS = 120;

  private final Host host;

  @Parameters(paramLabel = "FOLDER", description = "A game's built project, or a theme's folder.")
  Path folder = Path.of("");

  public DevCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() throws InterruptedException {
    Project project = Project.at(folder, host.service(ThemeWorkshop.class));
    Edits edits = new Edits(project);
    Plugin plugin = install(project);
    host.warn(TEXTS.message("dev.installed", plugin.id(), plugin.version()));
    host.warn(TEXTS.message(project.isTheme() ? "dev.edit" : "dev.build", folder));
    Thread watcher = new Thread(() -> watch(project, edits), "dev");
    watcher.setDaemon(true);
    watcher.start();
    if (!host.open(showing(plugin))) {
      watcher.join(); // The window is another process's, so this one lasts until Ctrl+C.
    }
    return 0;
  }

  private Request showing(Plugin plugin) {
    if (plugin.kind() == Kind.GAME) {
      return new Request.Play(plugin.id(), Optional.empty(), Optional.empty());
    }
    host.service(Plugins.class).settle();
    return host.service(Games.class).all().stream()
        .findFirst()
        .<Request>map(
            game -> new Request.Play(game.id(), Optional.empty(), Optional.of(plugin.id())))
        .orElseGet(Request.Library::new);
  }

  private void watch(Project project, Edits edits) {
    try {
      while (true) {
        Thread.sleep(LOOK_EVERY_MILLIS);
        if (edits.haveSettled()) {
          reload(project);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void reload(Project project) {
    try {
      Plugin plugin = install(project);
      host.warn(TEXTS.message("dev.reloaded", plugin.id(), plugin.version()));
    } catch (Refusal refusal) {
      host.warn(TEXTS.message("dev.refused", refusal.reason()));
      if (refusal instanceof GameFault fault) {
        host.err().println(fault.details());
      }
    }
  }

  private Plugin install(Project project) {
    Plugins plugins = host.service(Plugins.class);
    Plugin plugin = plugins.install(project.bundle());
    if (plugin.awaitsChoice()) {
      host.warn(TEXTS.message("dev.new-deal"));
      plugins.updateAnyway(plugin);
      plugin = plugins.require(plugin.id());
    }
    if (plugin.reason().isPresent()) {
      throw new Refusal(plugin.reason().get());
    }
    if (project.isTheme()) {
      host.service(ThemeWorkshop.class).check(folder).forEach(fault -> host.warn(fault.message()));
    }
    return plugin;
  }
}
