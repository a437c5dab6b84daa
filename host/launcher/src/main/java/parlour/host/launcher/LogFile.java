package parlour.host.launcher;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/**
 * Sends the log to {@code parlour.log} in the profile. The JDK makes this class when something is
 * first logged, so a start that logs nothing does not load the logging framework.
 */
public final class LogFile {
  private static final String FOLDER_PROPERTY = "parlour.log-folder";
  private static final long MAX_BYTES = 1 << 20;

  public LogFile() {
    Logger.getLogger("").addHandler(new Appender(Path.of(System.getProperty(FOLDER_PROPERTY, ""))));
  }

  static void install(Path profile) {
    System.setProperty(FOLDER_PROPERTY, profile.toString());
    System.setProperty("java.util.logging.config.class", LogFile.class.getName());
    System.setProperty("java.util.logging.SimpleFormatter.format", "%1$tF %1$tT %4$s %5$s%6$s%n");
  }

  /** Opens the file for each record, so that several processes can share it. */
  private static final class Appender extends Handler {
    private final Path folder;

    Appender(Path folder) {
      this.folder = folder;
    }

    @Override
    public synchronized void publish(LogRecord record) {
      Path file = folder.resolve("parlour.log");
      try {
        Files.createDirectories(folder);
        if (file.toFile().length() > MAX_BYTES) {
          Files.move(file, folder.resolve("parlour.old.log"), REPLACE_EXISTING);
        }
        Files.writeString(file, new SimpleFormatter().format(record), CREATE, APPEND);
      } catch (IOException unwritable) {
        // The player was told what matters; there is nowhere left to put the details.
      }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
