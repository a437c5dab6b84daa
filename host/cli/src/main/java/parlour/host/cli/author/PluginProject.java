package parlour.host.cli.author;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import parlour.host.authoring.ThemeAuthoring;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.Plugins;

/**
 * What an author pointed a command at.
 *
 * @param source a game's jar or project folder, a theme's folder or archive, or a file of levels
 */
public record PluginProject(Path source, boolean isTheme) {
  static final MessageBundle TEXTS = MessageBundle.beside(PluginProject.class);

  /** Where Maven and Gradle leave a jar, and where an author might. */
  private static final List<String> OUTPUT_FOLDERS = List.of("target", "build/libs", "");

  private static final int MAX_DEPTH = 16;

  /** Tells a theme from a game, or refuses a path where there is nothing. */
  public static PluginProject at(Path source, ThemeAuthoring themes) {
    if (!Files.exists(source)) {
      throw TEXTS.error("missing", source);
    }
    return new PluginProject(source, themes.holdsTheme(source));
  }

  /** Whether it is a file of levels. */
  public boolean isPack() {
    return !isTheme && Plugins.mayBePack(source);
  }

  /** What to load: the source itself, or a project's latest jar. Refuses if none is built. */
  public Path bundle() {
    return findBundle().orElseThrow(() -> TEXTS.error("unbuilt", source));
  }

  /** Whether a project's sources were changed after its jar was built. */
  public boolean isStale() {
    long built = bundle().toFile().lastModified();
    return !isTheme
        && files(source.resolve("src/main").toFile(), 0).anyMatch(f -> f.lastModified() > built);
  }

  /** Changes whenever the bundle does. Empty while there is none, as during a clean build. */
  List<String> fingerprint() {
    return findBundle().stream()
        .flatMap(bundle -> files(bundle.toFile(), 0))
        .map(file -> file + " " + file.length() + " " + file.lastModified())
        .sorted()
        .toList();
  }

  /** Whether the bundle is a jar without the directory that is written last. */
  boolean isHalfWritten() {
    Optional<Path> jar = findBundle().filter(file -> file.toString().endsWith(".jar"));
    try {
      if (jar.isPresent()) {
        new ZipFile(jar.get().toFile()).close();
      }
      return false;
    } catch (IOException e) {
      return true;
    }
  }

  private Optional<Path> findBundle() {
    if (isTheme || !Files.isDirectory(source)) {
      return Optional.of(source);
    }
    return OUTPUT_FOLDERS.stream()
        .flatMap(folder -> children(source.resolve(folder).toFile()))
        .filter(file -> file.isFile() && file.getName().endsWith(".jar"))
        .filter(file -> !file.getName().matches("original-.*|.*-(sources|javadoc|tests)\\.jar"))
        .max(Comparator.comparingLong(File::lastModified))
        .map(File::toPath);
  }

  // File's methods do not throw when a build or an editor removes a file from under them.
  private static Stream<File> files(File root, int depth) {
    if (root.isDirectory() && depth < MAX_DEPTH) {
      return children(root).flatMap(child -> files(child, depth + 1));
    }
    return root.isFile() ? Stream.of(root) : Stream.empty();
  }

  private static Stream<File> children(File folder) {
    File[] children = folder.listFiles(child -> !child.getName().startsWith("."));
    return children == null ? Stream.empty() : Arrays.stream(children);
  }
}
