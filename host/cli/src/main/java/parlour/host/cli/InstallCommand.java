package parlour.host.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.Catalogues;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.catalogue.DownloadedPlugin;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.Plugins;
import parlour.host.runtime.Isolation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "install",
    description = {
      "Checks and installs a bundle, a file of levels, a folder or zip of pictures, or a catalogue entry.",
      "An open window picks it up. An outside game runs in a sandbox, where the system has one."
    })
final class InstallCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(InstallCommand.class);

  private static final int MAX_PROBLEMS_SHOWN = 50;

  private final CommandContext context;

  @Parameters(paramLabel = "FILE|FOLDER|ID", description = "What to install.")
  String source = "";

  @Option(
      names = "--anyway",
      description = "Updates even if a saved game cannot go on; the save is kept.")
  boolean anyway;

  @Option(
      names = "--game",
      paramLabel = "ID",
      description = "The game that a file of levels is for.")
  String game = "";

  InstallCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.printNotices();
    Plugins plugins = context.service(Plugins.class);
    Plugin plugin =
        isPath() ? install(plugins, plugins.inspect(Path.of(source))) : fromCatalogue(plugins);
    if (anyway && plugin.awaitsChoice()) {
      plugin = plugins.updateAnyway(plugin);
    }
    context.print(outcome(plugin));
    plugin.pack().ifPresent(pack -> warnOfBadLevels(pack.problems()));
    plugin.missingGame().ifPresent(id -> context.warn(TEXTS.message("installed.get-game", id)));
    if (plugin.awaitsChoice()) {
      context.warn(TEXTS.message("installed.choice"));
    }
  }

  private Plugin install(Plugins plugins, InspectedPlugin inspected) {
    warnIfUnconfined(inspected);
    return plugins.install(game.isEmpty() ? inspected : inspected.forGame(game));
  }

  /** Installing runs the game, so this is said first. */
  private void warnIfUnconfined(InspectedPlugin inspected) {
    inspected
        .rights()
        .filter(
            rights ->
                inspected.info().kind() == PluginKind.GAME
                    && rights.isolation() == Isolation.PROCESS)
        .ifPresent(rights -> context.warn(rights.describe()));
  }

  private static Message outcome(Plugin plugin) {
    if (plugin.reason().isPresent()) {
      return TEXTS.message(
          "installed.waiting", plugin.id(), plugin.version(), plugin.reason().get());
    }
    Message installed =
        plugin
            .pack()
            .map(
                pack ->
                    TEXTS.message(
                        "installed.pack", pack.playable(), plugin.id(), pack.game().orElse("")))
            .orElseGet(
                () ->
                    TEXTS.message(
                        "installed." + plugin.kind().word(), plugin.id(), plugin.version()));
    return plugin
        .rights()
        .filter(rights -> rights.isolation() == Isolation.SANDBOX)
        .map(rights -> TEXTS.message("installed.rights", installed, rights.describe()))
        .orElse(installed);
  }

  private void warnOfBadLevels(List<Message> problems) {
    problems.stream().limit(MAX_PROBLEMS_SHOWN).forEach(context::warn);
    if (problems.size() > MAX_PROBLEMS_SHOWN) {
      context.warn(TEXTS.message("installed.more-problems", problems.size() - MAX_PROBLEMS_SHOWN));
    }
  }

  private boolean isPath() {
    return (!source.isEmpty() && new File(source).exists())
        || !game.isEmpty()
        || Pattern.compile("(?i)[/\\\\]|\\.(jar|zip)$").matcher(source).find();
  }

  /** Installing a shipped plug-in that was uninstalled brings it back. */
  private Plugin fromCatalogue(Plugins plugins) {
    for (Plugin plugin : plugins.scan()) {
      if (plugin.shipped()
          && plugin.state() == PluginState.DISABLED
          && plugin.id().equalsIgnoreCase(source)) {
        plugins.enable(plugin);
        return plugins.require(plugin.id());
      }
    }
    Catalogues catalogues = context.service(Catalogues.class);
    try (DownloadedPlugin download =
        catalogues.fetch(
            catalogues.require(source, DownloadProgress.NONE), DownloadProgress.NONE)) {
      download.contents().forEach(this::warnIfUnconfined);
      return download.install();
    }
  }
}
