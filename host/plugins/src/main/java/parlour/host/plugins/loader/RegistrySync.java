package parlour.host.plugins.loader;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.ScannedFile;

/** Brings the ledger up to date with the files that are there: who came, who moved, who left. */
record RegistrySync(List<ScannedFile> finds) implements Consumer<PluginRegistry> {
  @Override
  public void accept(PluginRegistry registry) {
    registry
        .families()
        .entrySet()
        .removeIf(entry -> !follow(entry.getKey(), entry.getValue(), registry));
    for (ScannedFile file : finds) {
      if (file instanceof ScannedFile.Valid valid
          && registry.revision(valid.jar().sha256()).arrival == 0) {
        registry.arrive(valid.jar().sha256());
      }
    }
    registry.revisions().keySet().retainAll(wanted(registry));
  }

  /** The revisions whose copies must stay. */
  Set<String> wanted(PluginRegistry registry) {
    Set<String> wanted = new HashSet<>();
    finds.forEach(file -> hashOf(file).ifPresent(wanted::add));
    registry.families().values().forEach(family -> wanted.addAll(family.kept()));
    return wanted;
  }

  /** Finds the file that a plug-in is installed by now, and says whether anything is left of it. */
  private boolean follow(String key, PluginRegistry.Family family, PluginRegistry registry) {
    List<ScannedFile> own =
        finds.stream()
            .filter(file -> file.metadata().isPresent() || file.place().equals(family.place))
            .filter(file -> CandidateRanking.mayBelongTo(key, file))
            .toList();
    List<ScannedFile> holders =
        own.stream()
            .filter(file -> hashOf(file).equals(Optional.ofNullable(family.active)))
            .toList();
    // With its file gone, a file that came in the same moment was meant as its update.
    List<ScannedFile> heirs =
        !holders.isEmpty()
            ? holders
            : own.stream()
                .filter(file -> file.place().equals(family.place) || isNew(file, registry))
                .toList();
    if (heirs.stream().noneMatch(file -> file.place().equals(family.place))) {
      family.place = heirs.isEmpty() ? null : heirs.get(0).place();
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
