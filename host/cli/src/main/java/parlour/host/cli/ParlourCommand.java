package parlour.host.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.cli.author.DevCommand;
import parlour.host.cli.author.NewCommand;
import parlour.host.cli.check.CheckCommand;
import parlour.host.cli.pipe.PipeCommand;
import parlour.host.cli.simulate.SimulateCommand;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.runtime.GameFaultException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line: its commands, and how a failure becomes one message and an exit status. */
@Command(
    name = "parlour",
    description = "A desktop game host. With no command, opens the library.",
    synopsisSubcommandLabel = "[COMMAND]",
    footer = "%nThe profile is the usual per-user folder, or PARLOUR_HOME.")
final class ParlourCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(ParlourCommand.class);
  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;

  private final CommandContext context;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "Shows the version.")
  boolean version;

  // The launcher has acted on it before any bundle starts.
  @Option(
      names = "--safe-mode",
      scope = ScopeType.INHERIT,
      description = "Loads the shipped plug-ins alone.")
  boolean safeMode;

  private ParlourCommand(CommandContext context) {
    this.context = context;
  }

  static int run(CommandContext context, String... arguments) {
    CommandLine line = new CommandLine(new ParlourCommand(context));
    List.of(
            new PlayCommand(context),
            new OpenCommand(context),
            new ListCommand(context),
            new InstallCommand(context),
            new UninstallCommand(context),
            new EnableCommand(context),
            new CheckCommand(context),
            new NewCommand(context),
            new DevCommand(context),
            new SnapshotCommand(context),
            new SimulateCommand(context),
            new PipeCommand(context))
        .forEach(line::addSubcommand);
    return line.setOut(new PrintWriter(context.out(), true, StandardCharsets.UTF_8))
        .setErr(new PrintWriter(context.err(), true, StandardCharsets.UTF_8))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((wrong, given) -> explainUsage(wrong))
        .setExecutionExceptionHandler((failure, command, parsed) -> explain(context, failure))
        .execute(arguments);
  }

  @Override
  public void run() {
    if (version) {
      context.out().println("Parlour " + context.bundleContext().getBundle().getVersion());
    } else {
      context.openWindow(new LaunchRequest.Library());
    }
  }

  private static int explainUsage(ParameterException wrong) {
    CommandLine command = wrong.getCommandLine();
    command.getErr().println(wrong.getMessage());
    UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
    command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help.");
    return WRONG_USAGE;
  }

  private static int explain(CommandContext context, Exception failure) {
    if (failure instanceof GameFaultException fault) {
      Logger.getLogger("parlour").warning(fault.reason() + "\n" + fault.details());
    }
    if (failure instanceof UserFacingException error) {
      context.warn(error.reason());
    } else {
      Logger.getLogger("parlour").log(Level.SEVERE, "A command failed", failure);
      context.warn(TEXTS.message("failed", failure.toString()));
    }
    return FAILED;
  }
}
