package parlour.host.cli.author;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTemplateTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "pebbles, pebbles, Pebbles",
        "tom's big_game, toms-big-game, Tom's Big Game",
        "(R&D) 2, r-d-2, R D 2",
        "___, my-game, My Game"
      })
  void theFolderNamesTheGame(String folder, String id, String name) {
    assertThat(GameTemplate.namedAfter(root.resolve(folder))).isEqualTo(new GameTemplate(id, name));
  }

  @Test
  void theGameAndItsTestsCompileAgainstTodaysApi() throws IOException {
    Path project = write();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    try (Stream<Path> files = Files.walk(project)) {
      String[] arguments =
          Stream.concat(
                  Stream.of("-proc:none", "-d", root.resolve("classes").toString()),
                  files.map(Path::toString).filter(file -> file.endsWith(".java")))
              .toArray(String[]::new);

      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments))
          .as(() -> errors.toString(StandardCharsets.UTF_8))
          .isZero();
    }
    assertThat(project.resolve("src/main/java/mygame/MyGame.java"))
        .content()
        .contains("\"pebbles\"");
    assertThat(project.resolve("lib/parlour-api.jar")).hasContent("the API");
    assertThat(project.resolve("lib/parlour-api-sources.jar")).hasContent("its sources");
  }

  @Test
  void anAuthorsFilesAreNeverOverwritten() throws IOException {
    Path ignored = Files.createDirectory(root.resolve("pebbles")).resolve(".gitignore");
    Files.writeString(ignored, "mine");
    write();

    assertThat(ignored).hasContent("mine");
    assertThatThrownBy(this::write).hasMessageContaining("is not empty");
  }

  private Path write() throws IOException {
    Path project = root.resolve("pebbles");
    Path product = root.resolve("product");
    Files.writeString(
        Files.createDirectories(product.resolve("bundles")).resolve("parlour-api.jar"), "the API");
    Files.writeString(
        Files.createDirectories(product.resolve("sdk")).resolve("parlour-api-sources.jar"),
        "its sources");
    GameTemplate.namedAfter(project).write(project, product);
    return project;
  }
}
