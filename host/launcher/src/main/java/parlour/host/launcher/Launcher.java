package parlour.host.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.osgi.framework.BundleException;

/** Boots the host, hands it the command line, and exits with its answer. */
public final class Launcher {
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
    Object javaFx = window ? headStart() : null;
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, e) ->
            Logger.getLogger("parlour").log(Level.SEVERE, thread.getName() + " died", e));
    List<String> given = Arrays.asList(arguments);
    try (EmbeddedFramework framework =
        EmbeddedFramework.boot(product, profile, window, given.contains("--safe-mode"))) {
      if (javaFx != null) {
        framework.context().registerService(Future.class.getName(), javaFx, null);
      }
      return framework.run(arguments);
    }
  }

  /** Has the shell start JavaFX now, and gives the future that the shell will look for later. */
  private static Object headStart() throws ReflectiveOperationException {
    Class<?> start = Class.forName("parlour.host.shell.FxPreloader");
    return ((Supplier<?>) start.getConstructor().newInstance()).get();
  }
}
