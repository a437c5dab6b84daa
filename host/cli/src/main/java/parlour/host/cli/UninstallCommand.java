package parlour.host.cli;

import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "uninstall",
    description = "Removes a plug-in, or disables a shipped one. Saves stay.")
final class UninstallCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(UninstallCommand.class);

  private final CommandContext context;

  @Parameters(paramLabel = "ID", description = "As parlour list shows it.")
  String id = "";

  UninstallCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.printNotices();
    Plugins plugins = context.service(Plugins.class);
    Plugin plugin = plugins.require(id);
    context.print(TEXTS.message(plugins.uninstall(plugin) ? "removed" : "disabled", plugin.id()));
  }
}
