package parlour.host.plugins.store;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.InvalidPluginException;

/** Something found in the player's plug-ins folder or the product's. */
public sealed interface ScannedFile {
  /** Where it is. */
  Path file();

  /** Whether it is in the product's folder. */
  boolean shipped();

  /** What it is, as far as that could be read. */
  Optional<BundleMetadata> metadata();

  /** Names its file in the registry, in a way that survives moving the profile. */
  default String place() {
    return (shipped() ? "product/" : "profile/") + file().getFileName();
  }

  /** Whether it is a version of this family, or too broken to tell. */
  default boolean mayBelongTo(String family) {
    return metadata()
        .map(known -> family.equals(known.family()) || family.equals(known.symbolicName()))
        .orElse(true);
  }

  /** A file that passed every check that needs no framework. */
  record Valid(Path file, boolean shipped, StoredJar jar) implements ScannedFile {
    @Override
    public Optional<BundleMetadata> metadata() {
      return Optional.of(jar.metadata());
    }
  }

  /** A file that did not. */
  record Invalid(Path file, boolean shipped, InvalidPluginException error) implements ScannedFile {
    @Override
    public Optional<BundleMetadata> metadata() {
      return error.metadata();
    }
  }
}
