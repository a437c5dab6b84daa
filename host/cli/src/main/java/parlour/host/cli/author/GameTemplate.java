package parlour.host.cli.author;

import static java.nio.charset.StandardCharsets.UTF_8;
import static parlour.host.cli.author.PluginProject.TEXTS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.host.base.profile.SafeFiles;

/**
 * A small, complete game as a Maven project.
 *
 * @param id the game's id
 * @param name its title
 */
record GameTemplate(String id, String name) {
  private static final int MAX_ID_LENGTH = 40;

  private static final List<String> LIBRARIES =
      List.of("bundles/parlour-api.jar", "sdk/parlour-api-sources.jar");

  /** Each is kept under {@code template/} by its file name alone, without a leading dot. */
  private static final List<String> FILES =
      List.of(
          "pom.xml",
          "README.md",
          ".gitignore",
          "src/main/java/mygame/MyGame.java",
          "src/main/java/mygame/Board.java",
          "src/main/java/mygame/Rules.java",
          "src/main/java/mygame/BoardRenderer.java",
          "src/main/resources/mygame/animations.json",
          "src/main/resources/mygame/texts.properties",
          "src/main/resources/mygame/texts_zh.properties",
          "src/test/java/mygame/RulesTest.java");

  /** Takes the id and the title from a folder's name. */
  static GameTemplate namedAfter(Path folder) {
    String typed = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
    String slug =
        Normalizer.normalize(typed, Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[\\p{M}']", "")
            .replaceAll("[^a-z0-9]+", "-");
    String id = slug.substring(0, Math.min(slug.length(), MAX_ID_LENGTH)).replaceAll("^-|-$", "");
    // Only letters, digits and apostrophes are kept, which no file here needs escaped.
    String name =
        Arrays.stream(typed.split("[^\\p{L}\\p{M}\\p{N}']+", -1))
            .filter(word -> !word.isEmpty())
            .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
            .collect(Collectors.joining(" "));
    return new GameTemplate(id.isEmpty() ? "my-game" : id, name.isEmpty() ? "My Game" : name);
  }

  /**
   * Writes the project, with the product's API and its sources, so that it needs nothing installed.
   */
  void write(Path folder, Path product) {
    try {
      requireEmpty(folder);
      for (String library : LIBRARIES) {
        Path jar = product.resolve(library);
        SafeFiles.write(folder.resolve("lib").resolve(jar.getFileName()), Files.readAllBytes(jar));
      }
      for (String file : FILES) {
        // Only a dot file can be there already, and it is the author's own.
        if (!Files.exists(folder.resolve(file))) {
          SafeFiles.write(folder.resolve(file), content(file).getBytes(UTF_8));
        }
      }
    } catch (IOException e) {
      throw TEXTS.error("new.unwritable", folder, SafeFiles.cause(e));
    }
  }

  private static void requireEmpty(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try (Stream<Path> there = Files.list(folder)) {
      if (there.anyMatch(file -> !file.toFile().getName().startsWith("."))) {
        throw TEXTS.error("new.occupied", folder);
      }
    }
  }

  private String content(String file) throws IOException {
    String resource = "template/" + file.replaceAll("^.*/|^\\.", "");
    try (InputStream in =
        Objects.requireNonNull(GameTemplate.class.getResourceAsStream(resource), resource)) {
      return new String(in.readAllBytes(), UTF_8).replace("@ID@", id).replace("@NAME@", name);
    }
  }
}
