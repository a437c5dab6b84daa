package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import javafx.application.Platform;
import javafx.stage.Window;
import parlour.host.launcher.EmbeddedFramework;

/** The assembled product, running in this JVM on an empty profile, with its window open. */
final class RunningProduct implements AutoCloseable {
  private final Path folder = Path.of(System.getProperty("parlour.product"));
  private final Path home;
  private final EmbeddedFramework framework;
  private final CompletableFuture<Integer> exit;

  private final List<String> faults = new CopyOnWriteArrayList<>();

  RunningProduct() throws Exception {
    Logger.getLogger("")
        .addHandler(
            new StreamHandler() {
              @Override
              public synchronized void publish(LogRecord line) {
                if (line.getLevel().equals(Level.SEVERE)
                    || "javafx.css".equals(line.getLoggerName())) {
                  faults.add(line.getMessage());
                }
              }
            });
    home = Files.createTempDirectory(Path.of(System.getProperty("parlour.scratch")), "profile");
    // Nothing is in flight when the robot aims at it.
    Files.writeString(
        home.resolve("settings.json"), "{\"reducedMotion\": true, \"animationSpeed\": 400}");
    CountDownLatch started = new CountDownLatch(1);
    Platform.startup(started::countDown);
    started.await();
    framework = EmbeddedFramework.boot(folder, home, /* window= */ true, /* safeMode= */ false);
    exit =
        CompletableFuture.supplyAsync(framework::run, work -> new Thread(work, "parlour").start());
  }

  /** The product's own folder. */
  Path folder() {
    return folder;
  }

  /** The profile. */
  Path home() {
    return home;
  }

  /** What has been logged as a fault of the host since this was last asked. */
  List<String> takeFaults() {
    List<String> taken = List.copyOf(faults);
    faults.clear();
    return taken;
  }

  /** Runs a command line as a second launch would; one that opens a game reaches this window. */
  int run(String... arguments) {
    return framework.run(arguments);
  }

  /** Closes the window as the player would, which must end the command that opened it. */
  @Override
  public void close() throws ExecutionException, InterruptedException, TimeoutException {
    Platform.runLater(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
    try {
      assertThat(exit.get(WindowRobot.TIMEOUT_SECONDS, TimeUnit.SECONDS)).isZero();
    } finally {
      framework.close();
    }
  }
}
