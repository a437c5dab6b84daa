package parlour.host.cli;

import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "enable", description = "Turns a disabled plug-in on again.")
final class EnableCommand implements Runnable {
  private static final Phrasebook TEXTS = Phrasebook.beside(EnableCommand.class);

  private final Host host;

  @Parameters(paramLabel = "ID", description = "As parlour list shows it.")
  String id = "";

  EnableCommand(Host host) {
    this.host = host;
  }

  @Override
  public void run() {
    host.printNotices();
    Plugins plugins = host.service(Plugins.class);
    plugins.enable(plugins.require(id));
    Plugin plugin = plugins.require(id);
    if (plugin.reason().isPresent()) {
      throw new Refusal(plugin.reason().get());
    }
    host.say(TEXTS.message("enabled", plugin.id(), plugin.version()));
  }
}
