package parlour.host.runtime.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/**
 * Confines a Java process with bubblewrap. It gets no network, no other process and no variable,
 * and of the files only Java, the system's libraries and those that it is given, all read-only.
 */
final class Bubblewrap {
  private static final MessageBundle TEXTS = MessageBundle.beside(Bubblewrap.class);
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home", ""));
  private static final long PROBE_SECONDS = 20;
  private static final String TEMP_BYTES = Integer.toString(128 << 20);

  /** Java's place in the sandbox. With no locale there, it cannot run from a path beyond ASCII. */
  private static final String JAVA_INSIDE = "/java";

  /** Where the libraries that Java links to may be. None of these holds a user's files. */
  private static final List<String> SYSTEM_LIBRARIES =
      List.of("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/nix/store");

  /** Options that came with bubblewrap 0.8. The sandbox is sound without them, but less tight. */
  private static final List<String> NEWER_OPTIONS =
      List.of("--unshare-user", "--disable-userns", "--size", TEMP_BYTES);

  private final Path probeCache;
  private final Optional<Path> program = findProgram();
  private @Nullable Probe probe;

  /** The further options that work here, or else why none do. */
  private record Probe(List<String> options, Optional<Message> failure) {}

  Bubblewrap(Path probeCache) {
    this.probeCache = probeCache;
  }

  Optional<Message> whyUnavailable() {
    return probe().failure();
  }

  /**
   * The command line that runs Java confined, up to Java's own arguments.
   *
   * @param readOnly each file or folder to show, by its place in the sandbox
   * @param writable the same, and empty for any outside game
   */
  List<String> confinedJava(Map<String, Path> readOnly, Map<String, Path> writable) {
    Probe result = probe();
    if (result.failure().isPresent()) {
      throw TEXTS.error("sandbox.required", result.failure().get());
    }
    return command(result.options(), readOnly, writable);
  }

  /** Has the next question probe again, since a sandbox has just failed to start. */
  synchronized void forgetProbe() {
    probe = null;
    probeCache.toFile().delete();
  }

  private synchronized Probe probe() {
    if (probe == null) {
      probe =
          program.isPresent()
              ? cachedProbe().orElseGet(this::runProbe)
              : failed(TEXTS.message(isLinux() ? "sandbox.missing" : "sandbox.system"));
    }
    return probe;
  }

  private Optional<Probe> cachedProbe() {
    try {
      String cached = Files.readString(probeCache);
      return Stream.of(NEWER_OPTIONS, List.<String>of())
          .filter(options -> cached.equals(cacheKey(options)))
          .findFirst()
          .map(options -> new Probe(options, Optional.empty()));
    } catch (IOException none) {
      return Optional.empty();
    }
  }

  private Probe runProbe() {
    String complaint = "";
    for (List<String> options : List.of(NEWER_OPTIONS, List.<String>of())) {
      try {
        runJavaVersion(options);
        remember(options);
        return new Probe(options, Optional.empty());
      } catch (IOException e) {
        complaint = String.valueOf(e.getMessage());
      }
    }
    return failed(TEXTS.message("sandbox.refused", complaint));
  }

  private void runJavaVersion(List<String> options) throws IOException {
    List<String> line = command(options, Map.of(), Map.of());
    line.addAll(List.of("-Xmx16m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-version"));
    Process process = new ProcessBuilder(line).redirectErrorStream(true).start();
    try {
      boolean ended =
          process.onExit().completeOnTimeout(null, PROBE_SECONDS, TimeUnit.SECONDS).join() != null;
      if (!ended || process.exitValue() != 0) {
        throw new IOException(
            ended
                ? new String(process.getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .findFirst()
                    .orElse("status " + process.exitValue())
                : "it did not answer");
      }
    } finally {
      process.destroyForcibly();
    }
  }

  private void remember(List<String> options) {
    try {
      SafeFiles.write(probeCache, cacheKey(options).getBytes(UTF_8));
    } catch (IOException unwritable) {
      // The next start probes again.
    }
  }

  /** Format 1: all that the result of a probe depends on, as far as that can be seen. */
  private String cacheKey(List<String> options) {
    File file = program.orElseThrow().toFile();
    return String.join(
        "\n",
        "1",
        file.getPath(),
        Long.toString(file.lastModified()),
        JAVA_HOME.toString(),
        System.getProperty("os.version", ""),
        System.getProperty("user.name", ""),
        String.join(" ", options));
  }

  private List<String> command(
      List<String> options, Map<String, Path> readOnly, Map<String, Path> writable) {
    List<String> line = new ArrayList<>(List.of(program.orElseThrow().toString()));
    line.addAll(List.of("--unshare-all", "--die-with-parent", "--new-session", "--clearenv"));
    line.addAll(List.of("--cap-drop", "ALL", "--hostname", "parlour", "--proc", "/proc"));
    line.addAll(options);
    line.addAll(List.of("--tmpfs", "/tmp", "--chdir", "/tmp"));
    for (String device : List.of("/dev/null", "/dev/random", "/dev/urandom")) {
      line.addAll(List.of("--dev-bind", device, device));
    }
    for (String path :
        Stream.concat(SYSTEM_LIBRARIES.stream(), movedJavaConfiguration()).toList()) {
      line.addAll(List.of("--ro-bind-try", path, path));
    }
    line.addAll(List.of("--ro-bind", JAVA_HOME.toString(), JAVA_INSIDE));
    readOnly.forEach((inside, path) -> line.addAll(List.of("--ro-bind", path.toString(), inside)));
    writable.forEach((inside, path) -> line.addAll(List.of("--bind", path.toString(), inside)));
    line.addAll(List.of("--remount-ro", "/", JAVA_INSIDE + "/bin/java"));
    return line;
  }

  /** The folder of Java's configuration, if a distribution has moved that into /etc. */
  private static Stream<String> movedJavaConfiguration() {
    try {
      Path security = JAVA_HOME.resolve("conf/security/java.security").toRealPath();
      return Stream.of(security.resolve("../..").normalize())
          .filter(folder -> !folder.startsWith(JAVA_HOME))
          .map(Path::toString);
    } catch (IOException none) {
      return Stream.empty();
    }
  }

  private static Optional<Path> findProgram() {
    return Stream.of(
            Objects.requireNonNullElse(System.getenv("PATH"), "/usr/bin")
                .split(File.pathSeparator, -1))
        .filter(folder -> isLinux())
        .map(folder -> Path.of(folder, "bwrap"))
        .filter(file -> file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }

  static boolean isLinux() {
    return System.getProperty("os.name", "").equals("Linux");
  }

  private static Probe failed(Message reason) {
    return new Probe(List.of(), Optional.of(reason));
  }
}
