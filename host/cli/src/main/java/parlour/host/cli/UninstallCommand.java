package parlour.host.cli;

import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.text.Phrasebook;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "uninstall",
    description = "Removes a plug-in, or disables a shipped one. Saves stay.")
final class UninstallCommand implements Runnable {
  private static final Phrasebook TEXTS = Phrasebook.beside(UninstallCommand.class);

  private final Host host;

  @Parameters(paramLabel = "ID", description = "As parlour list shows it.")
  String id = "";

  UninstallCommand(Host host) {
    this.host = host;
  }

  @Override
  public void run() {
    host.printNotices();
    Plugins plugins = host.service(Plugins.class);
    Plugin plugin = plugins.require(id);
    host.say(TEXTS.message(plugins.uninstall(plugin) ? "removed" : "disabled", plugin.id()));
  }
}
