package parlour.host.cli;

import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "trust",
    description =
        "Lets an outside game run with your rights and no sandbox, for its present build only.")
final class TrustCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(TrustCommand.class);

  private final CommandContext context;

  @Parameters(paramLabel = "ID", description = "As parlour list shows it.")
  String id = "";

  @Option(names = "--revoke", description = "Takes the rights back.")
  boolean revoke;

  TrustCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.printNotices();
    Plugins plugins = context.service(Plugins.class);
    Plugin game = plugins.setTrusted(plugins.require(id), !revoke);
    context.print(
        TEXTS.message(
            "trust.changed", game.id(), game.version(), game.rights().orElseThrow().describe()));
    game.reason().ifPresent(context::warn);
  }
}
