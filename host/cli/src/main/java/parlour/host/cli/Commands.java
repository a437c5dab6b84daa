package parlour.host.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import parlour.host.cli.author.DevCommand;
import parlour.host.cli.author.NewCommand;
import parlour.host.cli.check.CheckCommand;
import parlour.host.cli.pipe.PipeCommand;
import parlour.host.cli.simulate.SimulateCommand;
import parlour.host.core.game.GameFault;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;
import parlour.host.core.window.Request;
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
final class Commands implements Runnable {
  private static final Phrasebook TEXTS = Phrasebook.beside(Commands.class);
  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;

  private final Host host;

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

  private Commands(Host host) {
    this.host = host;
  }

  static int run(Host host, String... arguments) {
    CommandLine line = new CommandLine(new Commands(host));
    List.of(
            new PlayCommand(host),
            new OpenCommand(host),
            new ListCommand(host),
            new InstallCommand(host),
            new UninstallCommand(host),
            new EnableCommand(host),
            new CheckCommand(host),
            new NewCommand(host),
            new DevCommand(host),
            new SnapshotCommand(host),
            new SimulateCommand(host),
            new PipeCommand(host))
        .forEach(line::addSubcommand);
    return line.setOut(new PrintWriter(host.out(), true, StandardCharsets.UTF_8))
        .setErr(new PrintWriter(host.err(), true, StandardCharsets.UTF_8))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((wrong, given) -> explainUsage(wrong))
        .setExecutionExceptionHandler((failure, command, parsed) -> explain(host, failure))
        .execute(arguments);
  }

  @Override
  public void run() {
    if (version) {
      host.out().println("Parlour " + host.context().getBundle().getVersion());
    } else {
      host.open(new Request.Library());
    }
  }

  private static int explainUsage(ParameterException wrong) {
    CommandLine command = wrong.getCommandLine();
    command.getErr().println(wrong.getMessage());
    UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
    command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help.");
    return WRONG_USAGE;
  }

  private static int explain(Host host, Exception failure) {
    if (failure instanceof GameFault fault) {
      Logger.getLogger("parlour").warning(fault.reason() + "\n" + fault.details());
    }
    if (failure instanceof Refusal refusal) {
      host.warn(refusal.reason());
    } else {
      Logger.getLogger("parlour").log(Level.SEVERE, "A command failed", failure);
      host.warn(TEXTS.message("failed", failure.toString()));
    }
    return FAILED;
  }
}
