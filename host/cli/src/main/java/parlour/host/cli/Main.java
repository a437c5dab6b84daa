package parlour.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import parlour.host.core.text.Refusal;
import parlour.host.core.window.Request;

/** The service that the launcher hands the command line to. It answers with the exit status. */
@Component
public final class Main implements ToIntFunction<String[]> {
  private final BundleContext context;

  @Activate
  public Main(BundleContext context) {
    this.context = context;
  }

  @Override
  public int applyAsInt(String[] arguments) {
    PrintStream out = new PrintStream(System.out, false, UTF_8);
    PrintStream err = new PrintStream(System.err, true, UTF_8);
    // Whatever a game prints must not land among the results that a script reads.
    System.setOut(err);
    Host host = new Host(context, System.in, out, err);
    try {
      if (arguments.length > 0) {
        return Commands.run(host, arguments);
      }
      // The usual start has nothing to parse, and is a tenth of a second quicker for not loading
      // the parser.
      host.open(new Request.Library());
      return 0;
    } catch (Refusal refusal) {
      host.warn(refusal.reason());
      return 1;
    } finally {
      out.flush();
    }
  }
}
