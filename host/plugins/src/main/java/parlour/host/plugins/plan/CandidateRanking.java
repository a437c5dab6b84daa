package parlour.host.plugins.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;

/** Puts each plug-in's revisions in the order in which they are tried. */
final class CandidateRanking {
  private CandidateRanking() {}

  /**
   * Each plug-in's candidates, best first, by family. The families are in the order of the files.
   *
   * @param copies finds a revision that only the store has
   */
  static Map<String, List<Candidate>> rank(
      List<ScannedFile> files,
      PluginRegistry registry,
      Function<String, Optional<StoredJar>> copies) {
    Map<String, List<Candidate>> families = new LinkedHashMap<>();
    Map<String, ScannedFile> byPlace = new HashMap<>();
    for (ScannedFile file : files) {
      byPlace.put(file.place(), file);
      if (file instanceof ScannedFile.Valid valid) {
        families
            .computeIfAbsent(valid.jar().metadata().family(), key -> new ArrayList<>())
            .add(new Candidate(valid.jar(), file, false));
      }
    }
    Comparator<Candidate> bestFirst = bestFirst(registry);
    families.values().forEach(candidates -> candidates.sort(bestFirst));
    registry
        .families()
        .forEach(
            (key, family) -> {
              ScannedFile source = byPlace.get(family.place);
              if (source != null && source.mayBelongTo(key)) {
                for (String sha256 : fallbacks(family, registry)) {
                  if (families.getOrDefault(key, List.of()).stream()
                      .noneMatch(each -> each.sha256().equals(sha256))) {
                    copies
                        .apply(sha256)
                        .ifPresent(
                            jar ->
                                insertKept(
                                    families.computeIfAbsent(key, none -> new ArrayList<>()),
                                    new Candidate(jar, source, true),
                                    bestFirst));
                  }
                }
              }
            });
    return families;
  }

  /**
   * The highest version that the player has not rolled back. Among builds of one version, the
   * player's before the shipped one, and the latest to arrive; among equal files, the shortest
   * name.
   */
  static Comparator<Candidate> bestFirst(PluginRegistry registry) {
    return (a, b) -> {
      PluginRegistry.Revision ofA = registry.revision(a.sha256());
      PluginRegistry.Revision ofB = registry.revision(b.sha256());
      int[] order = {
        Boolean.compare(ofA.rolledBack, ofB.rolledBack),
        b.jar().metadata().parsedVersion().compareTo(a.jar().metadata().parsedVersion()),
        Boolean.compare(a.shipped(), b.shipped()),
        Long.compare(ofB.arrival, ofA.arrival),
        Integer.compare(a.source().place().length(), b.source().place().length()),
        a.source().place().compareTo(b.source().place())
      };
      return IntStream.of(order).filter(difference -> difference != 0).findFirst().orElse(0);
    };
  }

  /**
   * The active revision; and the previous one, if the active one has failed or a game still runs
   * with it.
   */
  private static List<String> fallbacks(PluginRegistry.Family family, PluginRegistry registry) {
    List<String> kept = family.kept();
    boolean needsPrevious =
        kept.size() < 2
            || registry.revision(kept.get(0)).failure != null
            || registry.families().values().stream()
                .anyMatch(
                    game -> game.dependencies != null && game.dependencies.contains(kept.get(1)));
    return needsPrevious ? kept : kept.subList(0, 1);
  }

  /** A kept copy has its usual rank, but never comes before the file that replaced it. */
  private static void insertKept(
      List<Candidate> candidates, Candidate kept, Comparator<Candidate> bestFirst) {
    int rank = 0;
    for (int i = 0; i < candidates.size(); i++) {
      Candidate other = candidates.get(i);
      if (other.source().equals(kept.source()) || bestFirst.compare(other, kept) < 0) {
        rank = i + 1;
      }
    }
    candidates.add(rank, kept);
  }
}
