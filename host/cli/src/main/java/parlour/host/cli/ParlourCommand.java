package parlour.host.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;
import parlour.host.base.text.TypedText;
import parlour.host.cli.author.DevCommand;
import parlour.host.cli.author.NewCommand;
import parlour.host.cli.check.CheckCommand;
import parlour.host.cli.pipe.PipeCommand;
import parlour.host.cli.simulate.SimulateCommand;
import parlour.host.cli.window.LaunchRequest;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line: its subcommands, and what is said about wrong usage. */
@Command(
    name = "parlour",
    description = "A desktop game host. With no command, opens the library.",
    synopsisSubcommandLabel = "[COMMAND]",
    footer = "%nThe profile is the usual per-user folder, or PARLOUR_HOME.")
final class ParlourCommand implements Runnable {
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
            new ListCommand(context, false),
            new InstallCommand(context),
            new UninstallCommand(context),
            new EnableCommand(context),
            new RollbackCommand(context),
            new TrustCommand(context),
            new CatalogueCommand(context),
            new CheckCommand(context),
            new NewCommand(context),
            new DevCommand(context),
            new SnapshotCommand(context),
            new ExportCommand(context),
            new SimulateCommand(context),
            new PipeCommand(context))
        .forEach(line::addSubcommand);
    ITypeConverter<Long> seed = number(Long::valueOf, "a whole number of up to 18 digits");
    return line.setOut(new PrintWriter(context.out(), true, StandardStreams.outCharset()))
        .setErr(new PrintWriter(context.err(), true, StandardStreams.errCharset()))
        .registerConverter(int.class, number(Integer::valueOf, "a whole number of up to 9 digits"))
        .registerConverter(long.class, seed)
        .registerConverter(Long.class, seed)
        .registerConverter(double.class, number(Double::valueOf, "a number"))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((wrong, given) -> explainUsage(wrong))
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> CommandFailures.report(context, failure))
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

  /** A number as people paste it: with spaces around it, or in full-width digits. */
  private static <T> ITypeConverter<T> number(Function<String, T> parser, String expected) {
    return typed -> {
      try {
        return parser.apply(TypedText.normalise(typed).strip());
      } catch (NumberFormatException e) {
        throw new TypeConversionException("'" + typed.strip() + "' is not " + expected);
      }
    };
  }
}
