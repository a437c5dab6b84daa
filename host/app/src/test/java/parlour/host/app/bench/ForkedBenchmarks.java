package parlour.host.app.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import parlour.host.app.ProductRunner;

/** Runs the benchmarks that live in other modules, beside the code that they reach into. */
final class ForkedBenchmarks {
  static final Path ROOT = ProductRunner.FOLDER.resolve("../../../..").normalize();

  private ForkedBenchmarks() {}

  static void playouts() throws IOException {
    String path =
        testClasses("bundle-2048") + File.pathSeparator + System.getProperty("java.class.path");
    String said = output(java("-cp", path, "parlour.game2048.advisor.PlayoutBenchmark")).get(0);
    new Measurement(
            "The 2048 advisor's own playouts, moves a second",
            Double.parseDouble(said.split(" ", -1)[0]),
            "")
        .atLeast(25e6);
  }

  /** Runs cases of the window's benchmark, which prints a name, a value and a unit on each line. */
  static Map<String, Double> inTheWindow(ProductRunner product, String... cases)
      throws IOException {
    Path lib = ProductRunner.FOLDER.resolve("lib");
    String path =
        String.join(
            File.pathSeparator,
            testClasses("host/window-tests"),
            lib.resolve("*").toString(),
            ProductRunner.FOLDER.resolve("bundles/*").toString(),
            ProductRunner.FOLDER.resolve("bundles/window/*").toString());
    ProcessBuilder window =
        java(
            "--module-path=" + lib.resolve("javafx"),
            "--add-modules=javafx.controls",
            "--add-exports=javafx.graphics/com.sun.javafx.perf=ALL-UNNAMED",
            "--add-exports=javafx.graphics/com.sun.javafx.tk=ALL-UNNAMED",
            "@" + ProductRunner.FOLDER.resolve("lib/java.options"),
            "@" + ProductRunner.FOLDER.resolve("lib/window.options"),
            "-Dprism.order=sw",
            "-cp",
            path,
            "parlour.host.window.bench.WindowBenchmark",
            ProductRunner.FOLDER.toString(),
            product.home().toString());
    window.command().addAll(List.of(cases));
    return output(window).stream()
        .map(line -> line.split(" ", -1))
        .collect(Collectors.toMap(words -> words[0], words -> Double.valueOf(words[1])));
  }

  static ProcessBuilder java(String... arguments) {
    List<String> line =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    line.addAll(List.of(arguments));
    return new ProcessBuilder(line);
  }

  static String testClasses(String module) {
    return ROOT.resolve(module).resolve("target/test-unchecked-classes").toString();
  }

  private static List<String> output(ProcessBuilder program) throws IOException {
    Process process = program.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    List<String> lines = process.inputReader(UTF_8).lines().toList();
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(program.command() + " failed");
    }
    return lines;
  }
}
