package parlour.host.plugins.loader;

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

/** Decides, from the folders and the ledger alone, the order in which revisions are tried. */
final class CandidateRanking {
  private CandidateRanking() {}

  /**
   * Each plug-in's contenders, best first, by family. The families are in the order of the files.
   *
   * @param copies finds a revision that only the store has
   */
  static Map<String, List<Candidate>> of(
      List<ScannedFile> finds,
      PluginRegistry registry,
      Function<String, Optional<StoredJar>> copies) {
    Map<String, List<Candidate>> families = new LinkedHashMap<>();
    Map<String, ScannedFile> byPlace = new HashMap<>();
    for (ScannedFile file : finds) {
      byPlace.put(file.place(), file);
      if (file instanceof ScannedFile.Valid valid) {
        families
            .computeIfAbsent(valid.jar().metadata().family(), key -> new ArrayList<>())
            .add(new Candidate(valid.jar(), file, false));
      }
    }
    Comparator<Candidate> bestFirst = bestFirst(registry);
    families.values().forEach(contenders -> contenders.sort(bestFirst));
    registry
        .families()
        .forEach(
            (key, family) -> {
              ScannedFile heir = family.place == null ? null : byPlace.get(family.place);
              if (heir != null && mayBelongTo(key, heir)) {
                for (String sha256 : fallbacks(family, registry)) {
                  copies
                      .apply(sha256)
                      .ifPresent(
                          jar ->
                              keep(
                                  families.computeIfAbsent(key, none -> new ArrayList<>()),
                                  new Candidate(jar, heir, true),
                                  bestFirst));
                }
              }
            });
    return families;
  }

  /** Whether a file is a version of this family, or too broken to tell. */
  static boolean mayBelongTo(String family, ScannedFile file) {
    return file.metadata()
        .map(metadata -> family.equals(metadata.family()) || family.equals(metadata.symbolicName()))
        .orElse(true);
  }

  /** The revision that was in use; and the one before it, if that has turned out deadly. */
  private static List<String> fallbacks(PluginRegistry.Family family, PluginRegistry registry) {
    List<String> kept = family.kept();
    return kept.isEmpty() || registry.revision(kept.get(0)).verdict != null
        ? kept
        : kept.subList(0, 1);
  }

  /** A kept copy has its usual rank, but never comes before the file that took its place. */
  private static void keep(
      List<Candidate> contenders, Candidate kept, Comparator<Candidate> bestFirst) {
    int rank = 0;
    for (int i = 0; i < contenders.size(); i++) {
      Candidate other = contenders.get(i);
      if (other.sha256().equals(kept.sha256())) {
        return;
      } else if (other.find().equals(kept.find()) || bestFirst.compare(other, kept) < 0) {
        rank = i + 1;
      }
    }
    contenders.add(rank, kept);
  }

  /**
   * The highest version that the player has not gone back from. Among builds of one version, the
   * player's before the shipped one, and the latest to arrive; among equal files, the plainest
   * name.
   */
  private static Comparator<Candidate> bestFirst(PluginRegistry registry) {
    return (a, b) -> {
      PluginRegistry.Revision ofA = registry.revision(a.sha256());
      PluginRegistry.Revision ofB = registry.revision(b.sha256());
      int[] order = {
        Boolean.compare(ofA.left, ofB.left),
        b.jar().metadata().parsedVersion().compareTo(a.jar().metadata().parsedVersion()),
        Boolean.compare(a.shipped(), b.shipped()),
        Long.compare(ofB.arrival, ofA.arrival),
        Integer.compare(a.find().place().length(), b.find().place().length()),
        a.find().place().compareTo(b.find().place())
      };
      return IntStream.of(order).filter(difference -> difference != 0).findFirst().orElse(0);
    };
  }
}
