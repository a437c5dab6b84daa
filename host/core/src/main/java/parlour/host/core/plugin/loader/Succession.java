package parlour.host.core.plugin.loader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import parlour.host.core.plugin.store.Find;
import parlour.host.core.plugin.store.Jar;
import parlour.host.core.plugin.store.Ledger;

/** Decides, from the folders and the ledger alone, the order in which revisions are tried. */
final class Succession {
  private Succession() {}

  /**
   * Each plug-in's contenders, best first, by family. The families are in the order of the files.
   *
   * @param copies finds a revision that only the store has
   */
  static Map<String, List<Contender>> of(
      List<Find> finds, Ledger ledger, Function<String, Optional<Jar>> copies) {
    Map<String, List<Contender>> families = new LinkedHashMap<>();
    Map<String, Find> byPlace = new HashMap<>();
    for (Find find : finds) {
      byPlace.put(find.place(), find);
      if (find instanceof Find.Sound sound) {
        families
            .computeIfAbsent(sound.jar().facts().family(), key -> new ArrayList<>())
            .add(new Contender(sound.jar(), find, false));
      }
    }
    Comparator<Contender> bestFirst = bestFirst(ledger);
    families.values().forEach(contenders -> contenders.sort(bestFirst));
    ledger
        .families()
        .forEach(
            (key, family) -> {
              Find heir = family.place == null ? null : byPlace.get(family.place);
              if (heir != null && mayBelongTo(key, heir)) {
                for (String sha256 : fallbacks(family, ledger)) {
                  copies
                      .apply(sha256)
                      .ifPresent(
                          jar ->
                              keep(
                                  families.computeIfAbsent(key, none -> new ArrayList<>()),
                                  new Contender(jar, heir, true),
                                  bestFirst));
                }
              }
            });
    return families;
  }

  /** Whether a file is a version of this family, or too broken to tell. */
  static boolean mayBelongTo(String family, Find find) {
    return find.facts()
        .map(facts -> family.equals(facts.family()) || family.equals(facts.symbolicName()))
        .orElse(true);
  }

  /** The revision that was in use; and the one before it, if that has turned out deadly. */
  private static List<String> fallbacks(Ledger.Family family, Ledger ledger) {
    List<String> kept = family.kept();
    return kept.isEmpty() || ledger.revision(kept.get(0)).verdict != null
        ? kept
        : kept.subList(0, 1);
  }

  /** A kept copy has its usual rank, but never comes before the file that took its place. */
  private static void keep(
      List<Contender> contenders, Contender kept, Comparator<Contender> bestFirst) {
    int rank = 0;
    for (int i = 0; i < contenders.size(); i++) {
      Contender other = contenders.get(i);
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
  private static Comparator<Contender> bestFirst(Ledger ledger) {
    return (a, b) -> {
      Ledger.Revision ofA = ledger.revision(a.sha256());
      Ledger.Revision ofB = ledger.revision(b.sha256());
      int[] order = {
        Boolean.compare(ofA.left, ofB.left),
        b.jar().facts().release().compareTo(a.jar().facts().release()),
        Boolean.compare(a.shipped(), b.shipped()),
        Long.compare(ofB.arrival, ofA.arrival),
        Integer.compare(a.find().place().length(), b.find().place().length()),
        a.find().place().compareTo(b.find().place())
      };
      return IntStream.of(order).filter(difference -> difference != 0).findFirst().orElse(0);
    };
  }
}
