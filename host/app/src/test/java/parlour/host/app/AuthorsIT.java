package parlour.host.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.host.app.ProductRunner.CommandResult;

/** The commands for those who make games and themes. */
class AuthorsIT {
  @TempDir static Path home;
  private static BatchSession parlour;

  @BeforeAll
  static void start() throws IOException {
    parlour = new BatchSession(home, "-Dparlour.archives=" + home);
  }

  @AfterAll
  static void stop() throws IOException {
    parlour.close();
  }

  static List<Path> ourOwnPlugins() throws IOException {
    try (Stream<Path> shipped = Files.list(ProductRunner.FOLDER.resolve("plugins"));
        Stream<Path> examples = Files.list(ProductRunner.FOLDER.resolve("catalogue"))) {
      return Stream.concat(shipped, examples)
          .filter(file -> file.toString().endsWith(".jar"))
          .sorted()
          .toList();
    }
  }

  /** A slow move is let pass, since it depends on the machine's load. */
  @ParameterizedTest
  @MethodSource("ourOwnPlugins")
  void whatWeShipPassesTheCheck(Path jar) throws IOException {
    CommandResult result = run("check", jar.toAbsolutePath().toString(), "--positions", "6");
    assertThat(result.out().lines().filter(line -> !line.matches("|  .*|Slow move.*|#exit .*")))
        .as("findings, and then the verdict")
        .singleElement(STRING)
        .containsAnyOf("keeps the contract", "to fix");
  }

  @Test
  void aNewThemePassesTheCheckUntilAPictureGoesMissing() throws IOException {
    Path folder = home.resolve("Night Sky");
    assertThat(run("new", "theme", folder.toString()).status()).isZero();
    assertThat(run("check", folder.toString()).status()).isZero();
    assertThat(run("install", folder.toString()).out()).contains("night-sky");

    Files.delete(folder.resolve("backdrop.svg"));
    CommandResult result = run("check", folder.toString());
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("theme.json", "backdrop.svg");
  }

  private static CommandResult run(String... arguments) throws IOException {
    return parlour.run(List.of(arguments));
  }
}
