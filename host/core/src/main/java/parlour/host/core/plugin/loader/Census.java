package parlour.host.core.plugin.loader;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import parlour.host.core.plugin.store.Find;
import parlour.host.core.plugin.store.Ledger;

/** Brings the ledger up to date with the files that are there: who came, who moved, who left. */
record Census(List<Find> finds) implements Consumer<Ledger> {
  @Override
  public void accept(Ledger ledger) {
    ledger
        .families()
        .entrySet()
        .removeIf(entry -> !follow(entry.getKey(), entry.getValue(), ledger));
    for (Find find : finds) {
      if (find instanceof Find.Sound sound && ledger.revision(sound.jar().sha256()).arrival == 0) {
        ledger.arrive(sound.jar().sha256());
      }
    }
    ledger.revisions().keySet().retainAll(wanted(ledger));
  }

  /** The revisions whose copies must stay. */
  Set<String> wanted(Ledger ledger) {
    Set<String> wanted = new HashSet<>();
    finds.forEach(find -> hashOf(find).ifPresent(wanted::add));
    ledger.families().values().forEach(family -> wanted.addAll(family.kept()));
    return wanted;
  }

  /** Finds the file that a plug-in is installed by now, and says whether anything is left of it. */
  private boolean follow(String key, Ledger.Family family, Ledger ledger) {
    List<Find> own =
        finds.stream()
            .filter(find -> find.facts().isPresent() || find.place().equals(family.place))
            .filter(find -> Succession.mayBelongTo(key, find))
            .toList();
    List<Find> holders =
        own.stream()
            .filter(find -> hashOf(find).equals(Optional.ofNullable(family.active)))
            .toList();
    // With its file gone, a file that came in the same moment was meant as its update.
    List<Find> heirs =
        !holders.isEmpty()
            ? holders
            : own.stream()
                .filter(find -> find.place().equals(family.place) || isNew(find, ledger))
                .toList();
    if (heirs.stream().noneMatch(find -> find.place().equals(family.place))) {
      family.place = heirs.isEmpty() ? null : heirs.get(0).place();
    }
    return !own.isEmpty();
  }

  private static boolean isNew(Find find, Ledger ledger) {
    return hashOf(find).filter(sha256 -> ledger.revision(sha256).arrival == 0).isPresent();
  }

  private static Optional<String> hashOf(Find find) {
    return find instanceof Find.Sound sound ? Optional.of(sound.jar().sha256()) : Optional.empty();
  }
}
