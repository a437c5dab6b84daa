package parlour.host.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.osgi.framework.BundleException;

/** Starts a game's own process: boots a framework with the bundles that are its arguments. */
public final class WorkerLauncher {
  private WorkerLauncher() {}

  public static void main(String[] jars) throws IOException, BundleException {
    Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
    EmbeddedFramework framework =
        EmbeddedFramework.bootWorker(Stream.of(jars).map(Path::of).toList());
    int status = 1;
    try {
      status = framework.run();
    } catch (RuntimeException | Error e) {
      System.err.println(e);
    } finally {
      // Neither the game's deactivation nor a shutdown hook of its own may keep the process alive.
      framework.deleteCache();
      Runtime.getRuntime().halt(status);
    }
  }
}
