package parlour.host.cli;

import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "enable", description = "Turns a disabled plug-in on again.")
final class EnableCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(EnableCommand.class);

  private final CommandContext context;

  @Parameters(paramLabel = "ID", description = "As parlour list shows it.")
  String id = "";

  EnableCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.printNotices();
    Plugins plugins = context.service(Plugins.class);
    plugins.enable(plugins.require(id));
    Plugin plugin = plugins.require(id);
    if (plugin.reason().isPresent()) {
      throw new UserFacingException(plugin.reason().get());
    }
    context.print(TEXTS.message("enabled", plugin.id(), plugin.version()));
  }
}
