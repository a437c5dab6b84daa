package parlour.host.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.osgi.framework.BundleException;
import parlour.host.cli.window.LaunchRequest;
import parlour.host.cli.window.MainWindow;
import parlour.host.launcher.EmbeddedFramework;

/**
 * Boots the product once, and runs a command for each line of input, whose arguments are split by
 * tabs. The window is a stand-in that stays open until the next line. {@link BatchSession} drives
 * it.
 */
public final class BatchLauncher implements MainWindow {
  static final String WINDOW_OPENED = "#window ";
  static final String EXITED = "#exit ";

  private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));

  public static void main(String[] folders) throws IOException, BundleException {
    BatchLauncher window = new BatchLauncher();
    try (EmbeddedFramework framework =
        EmbeddedFramework.boot(
            Path.of(folders[0]), Path.of(folders[1]), /* window= */ false, /* safeMode= */ false)) {
      framework.context().registerService(MainWindow.class, window, null);
      for (String line = window.in.readLine(); line != null; line = window.in.readLine()) {
        int status = framework.run(line.isEmpty() ? new String[0] : line.split("\t", -1));
        System.err.println(EXITED + status);
      }
    }
    System.exit(0);
  }

  @Override
  public void run(LaunchRequest request) {
    System.err.println(WINDOW_OPENED + request);
    try {
      in.readLine();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void show(LaunchRequest request) {
    throw new UnsupportedOperationException("There is no second launch");
  }
}
