package parlour.host.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.osgi.framework.BundleException;
import parlour.host.launcher.spi.ToolkitStartup;

/** Boots the host, hands it the command line, and exits with the status that it returns. */
public final class Launcher {
  private static final String TOOLKIT_STARTUP = "parlour.host.shell.FxPreloader";

  private Launcher() {}

  public static void main(String[] arguments) {
    int status = 1;
    try {
      status = run(arguments);
    } catch (IOException
        | BundleException
        | ReflectiveOperationException
        | RuntimeException
        | LinkageError e) {
      Logger.getLogger("parlour").log(Level.SEVERE, "The start failed", e);
      System.err.println("Parlour could not start: " + e.getMessage());
    }
    System.exit(status);
  }

  private static int run(String[] arguments)
      throws IOException, BundleException, ReflectiveOperationException {
    // The script puts JavaFX on the module path only for a command that opens the window.
    boolean window = ModuleLayer.boot().findModule("javafx.graphics").isPresent();
    Path product = Path.of(System.getProperty("parlour.product", ".")).toAbsolutePath().normalize();
    Path profile = ProfileLocator.locate(System.getenv(), System.getProperty("os.name", ""));
    LogFile.install(profile);
    ToolkitStartup toolkit = window ? beginToolkit() : null;
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, e) ->
            Logger.getLogger("parlour").log(Level.SEVERE, thread.getName() + " died", e));
    List<String> given = Arrays.asList(arguments);
    try (EmbeddedFramework framework =
        EmbeddedFramework.boot(product, profile, window, given.contains("--safe-mode"))) {
      if (toolkit != null) {
        framework.context().registerService(ToolkitStartup.class, toolkit, null);
      }
      return framework.run(arguments);
    }
  }

  private static ToolkitStartup beginToolkit() throws ReflectiveOperationException {
    ToolkitStartup toolkit =
        Class.forName(TOOLKIT_STARTUP)
            .asSubclass(ToolkitStartup.class)
            .getConstructor()
            .newInstance();
    toolkit.begin();
    return toolkit;
  }
}
