package parlour.host.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The assembled product on one profile, run as a person or a script runs it. */
public record ProductRunner(Path home, Map<String, String> environment) {
  /** The product's folder. */
  public static final Path FOLDER =
      Path.of(System.getProperty("parlour.product", "target/parlour"));

  /** How a command ended. */
  public record CommandResult(int status, String out, String err) {}

  /** For tests: in English, with no display, and sharing a class-data archive in the build. */
  public static ProductRunner forTest(Path home) {
    return new ProductRunner(home, Map.of())
        .with("XDG_CACHE_HOME", FOLDER.toAbsolutePath().resolveSibling("test-cache").toString())
        .with("PARLOUR_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1")
        .with("LC_ALL", "C")
        .with("DISPLAY", "")
        .with("WAYLAND_DISPLAY", "");
  }

  /** A copy with one more variable in its environment. */
  public ProductRunner with(String variable, String value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(variable, value);
    return new ProductRunner(home, more);
  }

  /** A copy in a locale such as {@code fa_IR}, whether or not the system has it. */
  public ProductRunner inLocale(String locale) {
    String options = " -Duser.language=" + locale.replace("_", " -Duser.country=");
    return with("LC_ALL", locale + ".UTF-8")
        .with(
            "PARLOUR_JAVA_OPTIONS", environment.getOrDefault("PARLOUR_JAVA_OPTIONS", "") + options);
  }

  /** A command, ready to start. */
  public ProcessBuilder command(String... arguments) {
    List<String> line = new ArrayList<>(List.of(FOLDER.resolve("bin/parlour").toString()));
    line.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(line);
    builder.environment().putAll(environment);
    builder.environment().put("PARLOUR_HOME", home.toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return builder;
  }

  /** Runs a command to its end. */
  public CommandResult run(String... arguments) {
    try {
      Path err = Files.createTempFile("parlour", ".err");
      try {
        Process process = command(arguments).redirectError(err.toFile()).start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new CommandResult(process.onExit().join().exitValue(), out, Files.readString(err));
      } finally {
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts {@code parlour pipe}. */
  public PipeClient pipe() {
    try {
      return new PipeClient(command("pipe").redirectError(ProcessBuilder.Redirect.DISCARD).start());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
