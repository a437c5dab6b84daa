package parlour.host.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.osgi.framework.BundleException;
import parlour.host.launcher.spi.ToolkitStartup;

/** Boots the host, hands it the command line, and exits with the status that it returns. */
public final class Launcher {
  private static final String TOOLKIT_STARTUP = "parlour.host.shell.FxPreloader";

  private Launcher() {}

  public static void main(String[] arguments) {
    // Felix and other libraries format the numbers in versions and file names by this locale, and
    // cannot read Persian or Arabic digits back. What people read names its own locale.
    Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
    int status = 1;
    try {
      status = run(arguments);
    } catch (IOException
        | BundleException
        | ReflectiveOperationException
        | RuntimeException
        | Error e) {
      System.err.println("Parlour could not start: " + describe(e));
      Logger.getLogger("parlour").log(Level.SEVERE, "The start failed", e);
    } finally {
      System.exit(status);
    }
  }

  private static int run(String[] arguments)
      throws IOException, BundleException, ReflectiveOperationException {
    // The script puts JavaFX on the module path only for a command that opens the window.
    boolean window = ModuleLayer.boot().findModule("javafx.graphics").isPresent();
    Path product = Path.of(System.getProperty("parlour.product", ".")).toAbsolutePath().normalize();
    Path profile = ProfileLocator.locate(System.getenv(), System.getProperty("os.name", ""));
    LogFile.install(profile);
    requireReadableFolder(product);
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

  private static String describe(Throwable failure) {
    if (failure instanceof BundleException && failure.getCause() instanceof IOException cause) {
      return "its temporary files cannot be written in "
          + System.getProperty("java.io.tmpdir")
          + ": "
          + cause.getMessage();
    }
    String message = failure instanceof Error ? null : failure.getMessage();
    return message == null ? failure.toString() : message;
  }

  /** A jar: URL ends its file's name at the first "!/", so Java would find no resource there. */
  private static void requireReadableFolder(Path product) throws IOException {
    String folder = product + File.separator;
    int end = folder.indexOf("!" + File.separator);
    if (end >= 0) {
      throw new IOException(
          "Java cannot run a program from a folder whose name ends in \"!\". Rename "
              + folder.substring(0, end + 1)
              + ", or move Parlour out of it.");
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
