package parlour.host.cli;

import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rollback", description = "Goes back to the previous version of a plug-in.")
final class RollbackCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(RollbackCommand.class);

  private final CommandContext context;

  @Parameters(paramLabel = "ID", description = "As parlour list shows it.")
  String id = "";

  @Option(
      names = "--anyway",
      description = "Goes back even if a saved game cannot go on; the save is kept.")
  boolean anyway;

  RollbackCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.printNotices();
    Plugins plugins = context.service(Plugins.class);
    Plugin before = plugins.require(id);
    Plugin previous = plugins.rollBack(before);
    if (anyway && previous.awaitsChoice()) {
      previous = plugins.updateAnyway(previous);
    }
    if (previous.reason().isPresent()) {
      throw TEXTS.error(
          previous.awaitsChoice() ? "rollback.choice" : "rollback.failed",
          before.id(),
          before.version(),
          previous.reason().get());
    }
    context.print(TEXTS.message("rolled-back", previous.id(), previous.version()));
  }
}
