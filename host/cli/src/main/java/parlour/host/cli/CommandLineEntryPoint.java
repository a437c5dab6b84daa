package parlour.host.cli;

import java.io.PrintStream;
import java.util.List;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.launcher.spi.EntryPoint;

/** Runs the command line that the launcher hands over. */
@Component
public final class CommandLineEntryPoint implements EntryPoint {
  private final BundleContext bundleContext;

  @Activate
  public CommandLineEntryPoint(BundleContext bundleContext) {
    this.bundleContext = bundleContext;
  }

  @Override
  public int run(String... arguments) {
    PrintStream out = new PrintStream(System.out, false, StandardStreams.outCharset());
    PrintStream err = new PrintStream(System.err, true, StandardStreams.errCharset());
    // Whatever a game prints must not land among the results that a script reads.
    System.setOut(err);
    CommandContext context = new CommandContext(bundleContext, StandardStreams.in(), out, err);
    try {
      // The usual command lines need no parser, which takes a fifth of a second to load.
      List<String> given = List.of(arguments);
      if (given.isEmpty()) {
        context.openWindow(new LaunchRequest.Library());
      } else if (given.equals(List.of("list")) || given.equals(List.of("list", "--json"))) {
        new ListCommand(context, given.contains("--json")).run();
      } else {
        return ParlourCommand.run(context, arguments);
      }
      return 0;
    } catch (RuntimeException | Error failure) {
      return CommandFailures.report(context, failure);
    } finally {
      out.flush();
    }
  }
}
