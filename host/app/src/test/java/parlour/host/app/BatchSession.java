package parlour.host.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import parlour.host.app.ProductRunner.CommandResult;

/** Runs many commands for the price of one start, through a {@link BatchLauncher}. */
final class BatchSession implements AutoCloseable {
  private final Process process;
  private final BufferedReader output;
  private final Writer input;

  /** Starts the product in a folder, with a new profile inside it. */
  BatchSession(Path folder, String... javaOptions) throws IOException {
    Path product = ProductRunner.FOLDER.toAbsolutePath();
    String tests =
        BatchLauncher.class.getProtectionDomain().getCodeSource().getLocation().toString();
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "@" + product.resolve("lib/java.options"),
            "-XX:TieredStopAtLevel=1",
            "-Duser.language=en",
            "-Dparlour.product=" + product,
            "-cp",
            String.join(
                File.pathSeparator,
                product + "/lib/*",
                product + "/bundles/*",
                Path.of(URI.create(tests)).toString()),
            BatchLauncher.class.getName(),
            product.toString(),
            folder.resolve("profile").toString());
    java.command().addAll(1, List.of(javaOptions));
    java.environment().put("LC_ALL", "C.UTF-8");
    process = java.directory(folder.toFile()).redirectErrorStream(true).start();
    output = process.inputReader(UTF_8);
    input = process.outputWriter(UTF_8);
  }

  /** Runs a command to its end, closing any window at once. Both streams are in {@code out}. */
  CommandResult run(List<String> arguments) throws IOException {
    start(arguments);
    return finish();
  }

  void start(List<String> arguments) throws IOException {
    input.append(String.join("\t", arguments)).append('\n').flush();
  }

  /** The lines of output up to and including the first that matches, or the command's last. */
  List<String> readUntil(Predicate<String> wanted) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      lines.add(line);
      if (wanted.test(line) || line.startsWith(BatchLauncher.EXITED)) {
        return lines;
      }
    }
    throw new EOFException("Parlour ended after " + lines);
  }

  void closeWindow() throws IOException {
    start(List.of());
  }

  CommandResult finish() throws IOException {
    List<String> lines = new ArrayList<>();
    while (true) {
      lines.addAll(readUntil(line -> line.startsWith(BatchLauncher.WINDOW_OPENED)));
      String last = lines.get(lines.size() - 1);
      if (last.startsWith(BatchLauncher.EXITED)) {
        int status = Integer.parseInt(last.substring(BatchLauncher.EXITED.length()));
        return new CommandResult(status, String.join("\n", lines), "");
      }
      closeWindow();
    }
  }

  @Override
  public void close() throws IOException {
    input.close();
    process.onExit().join();
  }
}
