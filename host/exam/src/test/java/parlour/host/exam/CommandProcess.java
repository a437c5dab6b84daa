package parlour.host.exam;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The assembled product, running one command in a process of its own. */
final class CommandProcess implements AutoCloseable {
  private final Process process;
  private final BufferedReader replies;

  CommandProcess(Path product, Path profile, String... arguments) throws IOException {
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dparlour.patience=30000",
            "-Dparlour.product=" + product,
            "-cp"));
    line.add(product.resolve("lib") + File.separator + "*");
    line.add("parlour.host.launcher.Launcher");
    line.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(line).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("PARLOUR_HOME", profile.toString());
    process = builder.start();
    replies = process.inputReader(UTF_8);
  }

  /** Sends lines to the pipe, with single quotes for double ones, and does not wait. */
  void send(String... requests) throws IOException {
    process
        .getOutputStream()
        .write((String.join("\n", requests).replace('\'', '"') + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** The next line that it prints. */
  String reply() throws IOException {
    return replies.readLine();
  }

  /** Closes its input, and waits for it to end. */
  int exitStatus() throws IOException {
    process.getOutputStream().close();
    return process.onExit().orTimeout(60, TimeUnit.SECONDS).join().exitValue();
  }

  /** Kills it, as {@code kill -9} does. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
