package parlour.host.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.Catalogues;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "install",
    description = {
      "Checks and installs a bundle, a folder or zip of pictures, or a catalogue entry.",
      "An open window picks it up. A game runs with your full rights: there is no sandbox."
    })
final class InstallCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(InstallCommand.class);

  private final CommandContext context;

  @Parameters(paramLabel = "FILE|FOLDER|ID", description = "What to install.")
  String source = "";

  @Option(
      names = "--anyway",
      description = "Updates even if a saved game cannot go on; the save is kept.")
  boolean anyway;

  InstallCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.printNotices();
    Plugins plugins = context.service(Plugins.class);
    Plugin plugin = isPath() ? plugins.install(Path.of(source)) : fromCatalogue(plugins);
    if (anyway && plugin.awaitsChoice()) {
      plugin = plugins.updateAnyway(plugin);
    }
    Optional<Message> reason = plugin.reason();
    context.print(
        reason.isPresent()
            ? TEXTS.message("installed.waiting", plugin.id(), plugin.version(), reason.get())
            : TEXTS.message("installed." + plugin.kind().word(), plugin.id(), plugin.version()));
    if (plugin.awaitsChoice()) {
      context.warn(TEXTS.message("installed.choice"));
    }
  }

  private boolean isPath() {
    return new File(source).exists()
        || Pattern.compile("(?i)[/\\\\]|\\.(jar|zip)$").matcher(source).find();
  }

  /** Installing a shipped plug-in that was uninstalled brings it back. */
  private Plugin fromCatalogue(Plugins plugins) {
    for (Plugin plugin : plugins.refresh()) {
      if (plugin.shipped()
          && plugin.state() == PluginState.DISABLED
          && plugin.id().equalsIgnoreCase(source)) {
        plugins.enable(plugin);
        return plugins.require(plugin.id());
      }
    }
    return context.service(Catalogues.class).install(source, DownloadProgress.NONE);
  }
}
