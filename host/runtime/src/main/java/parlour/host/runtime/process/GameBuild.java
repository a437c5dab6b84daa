package parlour.host.runtime.process;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The files of one build of a game.
 *
 * @param name what to call the game in a fault
 * @param fingerprint differs whenever the jar's bytes do
 * @param libraries the bundles to install beside it, in its own framework
 */
public record GameBuild(
    String name, String version, String fingerprint, Path jar, List<Path> libraries) {
  /** The game's jar, and then its libraries'. */
  List<Path> jars() {
    return Stream.concat(Stream.of(jar), libraries.stream()).map(Path::toAbsolutePath).toList();
  }
}
