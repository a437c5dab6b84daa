package parlour.host.plugins.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlour.host.base.profile.Profile;
import parlour.host.base.profile.SafeFiles;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.runtime.stored.StoredDescription;

/**
 * Keeps what running a game's code has shown, so that it need not run again: a game's description
 * and sample board, and a pack's levels. Anything here may be missing or damaged. Safe for any
 * thread.
 */
public final class DescriptionCache {
  private final Path folder;
  private final Path product;

  public DescriptionCache(Profile profile) {
    this.folder = profile.cache().resolve("descriptions");
    this.product = profile.product();
  }

  /** The description of one of the product's own games, shipped or in its catalogue. */
  public Optional<byte[]> shipped(String sha256) {
    return read(StoredDescription.shippedFile(product, sha256));
  }

  /** What was stored for a revision with these dependencies. */
  public Optional<byte[]> get(String sha256, List<String> dependencies) {
    return read(fileOf(sha256, dependencies));
  }

  /** Stores something, if the disk allows. */
  public void put(String sha256, List<String> dependencies, byte[] content) {
    try {
      SafeFiles.write(fileOf(sha256, dependencies), content);
    } catch (IOException e) {
      // The next start runs the game again, and is only slower for it.
    }
  }

  /** Deletes old files that belong to none of these revisions. */
  public void keepOnly(Set<String> hashes) {
    TempFiles.deleteStale(folder, name -> !hashes.contains(name.replaceFirst("-.*", "")));
  }

  private static Optional<byte[]> read(Path file) {
    try {
      return Optional.of(Files.readAllBytes(file));
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  private Path fileOf(String sha256, List<String> dependencies) {
    return folder.resolve(
        sha256 + "-" + HexFormat.of().toHexDigits(dependencies.hashCode()) + ".json");
  }
}
