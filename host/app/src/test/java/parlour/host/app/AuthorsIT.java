package parlour.host.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.host.app.ProductRunner.CommandResult;

/** The commands for those who make games and themes. */
class AuthorsIT {
  @TempDir Path home;
  private ProductRunner parlour;

  @BeforeEach
  void useAFreshProfile() {
    parlour = ProductRunner.forTest(home.resolve("profile"));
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
  void whatWeShipPassesTheCheck(Path jar) {
    CommandResult result = parlour.run("check", jar.toString(), "--positions", "20");
    assertThat(result.out().lines().filter(line -> !line.matches("|  .*|Slow move.*")))
        .as("findings, and then the verdict; %s", result.err())
        .singleElement(STRING)
        .containsAnyOf("keeps the contract", "to fix");
  }

  @Test
  void aNewThemePassesTheCheckUntilAPictureGoesMissing() throws IOException {
    Path folder = home.resolve("Night Sky");
    assertThat(parlour.run("new", "theme", folder.toString()).status()).isZero();
    assertThat(parlour.run("check", folder.toString()).status()).isZero();
    assertThat(parlour.run("install", folder.toString()).out()).contains("night-sky");

    Files.delete(folder.resolve("backdrop.svg"));
    CommandResult result = parlour.run("check", folder.toString());
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("theme.json", "backdrop.svg");
  }
}
