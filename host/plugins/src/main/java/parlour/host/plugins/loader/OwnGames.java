package parlour.host.plugins.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import parlour.host.base.profile.Profile;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.plugins.store.StoredJar;

/**
 * Knows Parlour's own games by their hashes: those of its catalogue, and those of earlier releases.
 * Safe for any thread.
 */
final class OwnGames {
  private static final String RELEASED = "released-games.sha256";

  private final Path catalogue;
  private final Map<String, Boolean> known = new ConcurrentHashMap<>();

  OwnGames(Profile profile) {
    this.catalogue = profile.product().resolve("catalogue");
  }

  boolean contains(StoredJar game) {
    return known.computeIfAbsent(
        game.sha256(), sha256 -> isInCatalogue(game) || isReleased(sha256));
  }

  /** Only a file of the same size is hashed, so a stranger's game costs no reading. */
  private boolean isInCatalogue(StoredJar game) {
    long size = game.copy().toFile().length();
    for (Path file : TempFiles.filesIn(catalogue)) {
      try {
        if (Files.size(file) == size && Sha256.of(file).equals(game.sha256())) {
          return true;
        }
      } catch (IOException unreadable) {
        // Then it vouches for nothing.
      }
    }
    return false;
  }

  private static boolean isReleased(String sha256) {
    try (InputStream in = OwnGames.class.getResourceAsStream(RELEASED)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8)
          .lines()
          .anyMatch(line -> line.startsWith(sha256));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
