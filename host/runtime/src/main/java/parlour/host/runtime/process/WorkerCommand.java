package parlour.host.runtime.process;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.host.runtime.Isolation;

/**
 * Builds the command line of a game's process.
 *
 * @param code the folder that holds Parlour's {@code lib/} and {@code bundles/}
 */
record WorkerCommand(Path code, Bubblewrap bubblewrap) {
  private static final String MAIN_CLASS = "parlour.host.launcher.WorkerLauncher";

  /** The bundles of the process's framework. A job's classes come from the class path. */
  private static final List<String> BUNDLES =
      List.of(
          "osgi-function",
          "osgi-promise",
          "osgi-component",
          "felix-scr",
          "gson",
          "parlour-api",
          "parlour-base",
          "parlour-runtime",
          "worker/parlour-worker");

  /** What a process is started for, which sets its memory and its compiler. */
  enum Purpose {
    /** Playing wants a quick start in little memory. */
    PLAY(384, "-XX:TieredStopAtLevel=1", "-XX:CICompilerCount=1", "-Xms16m", "-Xmn6m"),
    /** A simulation runs many games at once, and wants the full compiler. */
    THROUGHPUT(1024, "-Xms128m"),
    /** Writes the {@link WorkerClassArchive} as it exits. */
    ARCHIVE(384, "-XX:TieredStopAtLevel=1");

    final int heapMegabytes;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> options;

    Purpose(int heapMegabytes, String... options) {
      this.heapMegabytes = heapMegabytes;
      this.options = List.of(options);
    }

    /** The heap, with room for classes, threads and native memory. */
    private int totalKilobytes() {
      return (2 * heapMegabytes + 256) << 10;
    }
  }

  private static String java() {
    return Path.of(System.getProperty("java.home", ""), "bin", "java").toString();
  }

  /** A game's jars, as its process sees them. */
  static List<String> visibleJars(GameBuild build, Isolation isolation) {
    List<Path> jars = build.jars();
    return IntStream.range(0, jars.size())
        .mapToObj(
            i -> isolation == Isolation.SANDBOX ? "/game/" + i + ".jar" : jars.get(i).toString())
        .toList();
  }

  /** {@code archive} is the class archive to use, or the one to write if that is the purpose. */
  ProcessBuilder build(
      GameBuild build, Isolation isolation, Purpose purpose, Optional<Path> archive) {
    boolean confined = isolation == Isolation.SANDBOX;
    List<String> line = new ArrayList<>();
    if (Bubblewrap.isLinux()) {
      // Java caps its heap, but not the stacks of threads or memory from native code.
      line.addAll(
          List.of(
              "/bin/sh",
              "-c",
              "ulimit -c 0; ulimit -d " + purpose.totalKilobytes() + " 2>/dev/null; exec \"$@\"",
              "sh"));
    }
    Map<String, Path> readOnly = mounts(build);
    Map<String, Path> writable = new LinkedHashMap<>();
    List<String> options = new ArrayList<>(purpose.options);
    if (archive.isPresent()) {
      Path file = archive.get();
      String inside = "/archive/" + file.getFileName();
      String visible = confined ? inside : file.toString();
      if (purpose == Purpose.ARCHIVE) {
        writable.put("/archive", file.resolveSibling(""));
        options.add("-XX:ArchiveClassesAtExit=" + visible);
      } else {
        readOnly.put(inside, file);
        options.add("-XX:SharedArchiveFile=" + visible);
      }
    }
    if (confined) {
      line.addAll(bubblewrap.confinedJava(readOnly, writable));
    } else {
      line.add(java());
    }
    options.add("-Xmx" + purpose.heapMegabytes + "m");
    line.addAll(javaArguments(confined ? "/parlour" : code.toString(), options));
    ProcessBuilder builder = new ProcessBuilder(line);
    if (confined) {
      // Bubblewrap's own first process is visible inside, and so would its variables be.
      builder.environment().clear();
    }
    return builder;
  }

  private Map<String, Path> mounts(GameBuild build) {
    Map<String, Path> mounts = new LinkedHashMap<>();
    mounts.put("/parlour/lib", code.resolve("lib"));
    mounts.put("/parlour/bundles", code.resolve("bundles"));
    List<String> inside = visibleJars(build, Isolation.SANDBOX);
    for (int i = 0; i < inside.size(); i++) {
      mounts.put(inside.get(i), build.jars().get(i));
    }
    return mounts;
  }

  private static List<String> javaArguments(String code, List<String> options) {
    List<String> line =
        new ArrayList<>(
            List.of("@" + code + "/lib/java.options", "@" + code + "/lib/worker.options"));
    line.addAll(options);
    String classPath =
        String.join(
            File.pathSeparator, code + "/lib/*", code + "/bundles/*", code + "/bundles/worker/*");
    line.addAll(List.of("-cp", classPath, MAIN_CLASS));
    BUNDLES.forEach(name -> line.add(code + "/bundles/" + name + ".jar"));
    return line;
  }
}
