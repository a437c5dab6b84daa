package parlour.host.plugins.plan;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;

/**
 * A revision that could be the active one.
 *
 * @param source the file that keeps it installed
 * @param isKept whether that file holds something else by now, so that only the stored copy is left
 */
public record Candidate(StoredJar jar, ScannedFile source, boolean isKept) {
  /** The revision's hash. */
  public String sha256() {
    return jar.sha256();
  }

  /** See {@link PluginInfo#family()}. */
  public String family() {
    return jar.metadata().family();
  }

  /** Whether it is in the product's folder. */
  public boolean shipped() {
    return source.shipped();
  }

  /** The id of a shipped plug-in, which is its file's name. */
  public Optional<String> shippedId() {
    return shipped()
        ? Optional.of(String.valueOf(source.file().getFileName()).replace(".jar", ""))
        : Optional.empty();
  }

  /** The file that holds it. */
  public Path file() {
    return isKept ? jar.copy() : source.file();
  }
}
