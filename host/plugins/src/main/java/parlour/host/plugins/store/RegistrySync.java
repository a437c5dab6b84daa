package parlour.host.plugins.store;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Updates the registry from a scan: which revisions arrived, which files moved, and which are gone.
 */
public record RegistrySync(List<ScannedFile> files) {
  /** Edits a registry to match the files. */
  public void applyTo(PluginRegistry registry) {
    registry
        .families()
        .entrySet()
        .removeIf(entry -> !relocate(entry.getKey(), entry.getValue(), registry));
    for (ScannedFile file : files) {
      if (isNew(file, registry)) {
        hashOf(file).ifPresent(registry::markLatest);
      }
    }
    registry.revisions().keySet().retainAll(hashesInUse(registry));
  }

  /** The revisions whose copies must stay. */
  public Set<String> hashesInUse(PluginRegistry registry) {
    Set<String> hashes = new HashSet<>();
    files.forEach(file -> hashOf(file).ifPresent(hashes::add));
    registry.families().values().forEach(family -> hashes.addAll(family.kept()));
    return hashes;
  }

  /** Finds the file that keeps a plug-in installed now, and says whether any file of it is left. */
  private boolean relocate(String key, PluginRegistry.Family family, PluginRegistry registry) {
    List<ScannedFile> own =
        files.stream()
            .filter(file -> file.metadata().isPresent() || file.place().equals(family.place))
            .filter(file -> file.mayBelongTo(key))
            .toList();
    List<ScannedFile> holders =
        own.stream()
            .filter(file -> hashOf(file).equals(Optional.ofNullable(family.active)))
            .toList();
    // With its file gone, a file that came in the same moment was meant as its update.
    List<ScannedFile> places =
        !holders.isEmpty()
            ? holders
            : own.stream()
                .filter(file -> file.place().equals(family.place) || isNew(file, registry))
                .toList();
    if (places.stream().noneMatch(file -> file.place().equals(family.place))) {
      family.place = places.isEmpty() ? null : places.get(0).place();
    }
    return !own.isEmpty();
  }

  private static boolean isNew(ScannedFile file, PluginRegistry registry) {
    return hashOf(file).filter(sha256 -> registry.revision(sha256).arrival == 0).isPresent();
  }

  private static Optional<String> hashOf(ScannedFile file) {
    return file instanceof ScannedFile.Valid valid
        ? Optional.of(valid.jar().sha256())
        : Optional.empty();
  }
}
