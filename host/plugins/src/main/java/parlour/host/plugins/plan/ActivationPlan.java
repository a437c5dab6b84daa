package parlour.host.plugins.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;

/**
 * What should be running, and why everything else should not.
 *
 * @param activations at most one for each family; those of one kind are in the order of their files
 * @param entries every candidate, each family's best first
 * @param invalid the files that hold no candidate
 * @param idOwners the family that holds each id, by kind
 */
public record ActivationPlan(
    Map<String, Activation> activations,
    List<Entry> entries,
    List<ScannedFile.Invalid> invalid,
    Map<Id, String> idOwners) {

  /** The plan before anything was scanned. */
  public static final ActivationPlan EMPTY =
      new ActivationPlan(Map.of(), List.of(), List.of(), Map.of());

  /** What a family should run. */
  public Optional<Activation> activation(String family) {
    return Optional.ofNullable(activations.get(family));
  }

  /** A family's candidates, best first. */
  public List<Candidate> candidates(String family) {
    return entries.stream()
        .map(Entry::candidate)
        .filter(each -> each.family().equals(family))
        .toList();
  }

  /** The libraries that games may use, each family's best first. */
  public List<StoredJar> libraries() {
    return entries.stream()
        .filter(
            entry -> entry.reason().filter(why -> why.state() != PluginState.SUPERSEDED).isEmpty())
        .map(entry -> entry.candidate().jar())
        .filter(jar -> jar.kind() == PluginKind.LIBRARY)
        .toList();
  }

  /** Whether a family other than this one holds an id. */
  public boolean isTaken(Id id, String family) {
    return !idOwners.getOrDefault(id, family).equals(family);
  }

  /**
   * A candidate, how far it is trusted, and why it should not be active; no reason if it should.
   */
  public record Entry(Candidate candidate, GameTrust trust, Optional<InactiveReason> reason) {}

  /** A short id. A game and a theme may have the same one. */
  public record Id(String kind, String id) {
    public Id(PluginKind kind, String id) {
      this(kind.word(), id);
    }
  }
}
