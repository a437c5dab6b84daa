package parlour.host.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import parlour.host.core.catalogue.Catalogues;
import parlour.host.core.catalogue.Progress;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.plugin.State;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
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
  private static final Phrasebook TEXTS = Phrasebook.beside(InstallCommand.class);

  private final Host host;

  @Parameters(paramLabel = "FILE|FOLDER|ID", description = "What to install.")
  String source = "";

  @Option(
      names = "--anyway",
      description = "Updates even if a saved game cannot go on; the save is kept.")
  boolean anyway;

  InstallCommand(Host host) {
    this.host = host;
  }

  @Override
  public void run() {
    host.printNotices();
    Plugins plugins = host.service(Plugins.class);
    Plugin plugin = isPath() ? plugins.install(Path.of(source)) : fromCatalogue(plugins);
    if (anyway && plugin.awaitsChoice()) {
      plugins.updateAnyway(plugin);
      plugin = plugins.require(plugin.id());
    }
    Optional<Message> reason = plugin.reason();
    host.say(
        reason.isPresent()
            ? TEXTS.message("installed.waiting", plugin.id(), plugin.version(), reason.get())
            : TEXTS.message("installed." + plugin.kind().word(), plugin.id(), plugin.version()));
    if (plugin.awaitsChoice()) {
      host.warn(TEXTS.message("installed.choice"));
    }
  }

  private boolean isPath() {
    return new File(source).exists() || source.matches("(?i).*([/\\\\].*|\\.jar|\\.zip)");
  }

  /** Installing a shipped plug-in that was uninstalled brings it back. */
  private Plugin fromCatalogue(Plugins plugins) {
    for (Plugin plugin : plugins.settle()) {
      if (plugin.shipped()
          && plugin.state() == State.DISABLED
          && plugin.id().equalsIgnoreCase(source)) {
        plugins.enable(plugin);
        return plugins.require(plugin.id());
      }
    }
    return host.service(Catalogues.class).install(source, Progress.NONE);
  }
}
