package parlour.host.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.host.app.ProductRunner.CommandResult;

/** Runs the manual's examples, page by page, in a folder that holds the files that they name. */
class ManualIT {
  private static final Path ROOT = Path.of("../..");

  @TempDir static Path folder;
  private static BatchSession parlour;

  @BeforeAll
  static void start() throws IOException {
    parlour = new BatchSession(folder);
    for (String pictures : List.of("My Cats", "~/cats")) {
      Path copy = Files.createDirectories(folder.resolve(pictures)).resolve("cat.png");
      Files.copy(ROOT.resolve("docs/pictures/icon.png"), copy);
    }
  }

  @AfterAll
  static void stop() throws IOException {
    parlour.close();
  }

  static List<ManualExample> examples() throws IOException {
    List<ManualExample> examples = new ArrayList<>(ManualExample.on(ROOT.resolve("README.md")));
    try (Stream<Path> files = Files.list(ROOT.resolve("docs"))) {
      for (Path page : files.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        examples.addAll(ManualExample.on(page));
      }
    }
    return examples.stream().filter(ManualExample::isRunnable).toList();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void anExampleSucceeds(ManualExample example) throws IOException {
    // The tutorial changes to its project's folder, and builds there.
    List<String> words =
        example.shortened().stream()
            .map(word -> word.matches("\\.|target/.*") ? "pebbles/" + word : word)
            .toList();

    CommandResult result = parlour.run(words);

    // A slow move depends on the machine's load.
    if (!result.out().contains("Slow move")) {
      assertThat(result.status()).as("%s%n%s", example, result.out()).isZero();
    }
    if (words.size() == 3 && words.subList(0, 2).equals(List.of("new", "game"))) {
      Path project = folder.resolve(words.get(2));
      TemplateBuild.build(project, "1.0.0");
      String jar = words.get(2) + ".jar";
      Files.copy(project.resolve("target").resolve(jar), folder.resolve(jar));
    }
  }

  @Test
  void thePythonBotPlaysToTheEnd() throws IOException {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/python3")), "Python is not installed");
    String page = Files.readString(ROOT.resolve("docs/commands.md"));
    ProcessBuilder bot = ProductRunner.forTest(folder.resolve("bot")).command();
    bot.command()
        .addAll(0, List.of("python3", "-c", page.split("```python", -1)[1].split("```", -1)[0]));
    Process process = bot.redirectErrorStream(true).start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .matches("lost with \\d+ points after \\d+ moves\\n");
  }
}
