package parlour.host.plugins.loader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.framework.UnresolvedBundleException;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.RecordedFailure;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;

/**
 * Settles one plug-in: tries its contenders in turn until one works, and records what it learns.
 * Each try is a transaction, so a contender that fails leaves the old revision playing.
 */
final class RevisionActivator {
  private final LoaderContext context;
  private final ActiveRevisions revisions;
  private final Runnable onHang;

  /** Failures that may not hold in the next process, and so are kept out of the ledger. */
  private final Map<String, InactiveReason> setbacks = new HashMap<>();

  private final Map<String, InactiveReason> hangs = new ConcurrentHashMap<>();

  RevisionActivator(LoaderContext context, ActiveRevisions revisions, Runnable onHang) {
    this.context = context;
    this.revisions = revisions;
    this.onHang = onHang;
  }

  /** Settles a family, and gives the reason for each contender but the one in use. */
  Map<Candidate, InactiveReason> settle(String key, List<Candidate> contenders) {
    Map<Candidate, InactiveReason> losers = new HashMap<>();
    Candidate winner = null;
    boolean runs = false;
    for (int rank = 0; rank < contenders.size(); rank++) {
      Candidate candidate = contenders.get(rank);
      boolean isLastResort =
          contenders.stream().skip(rank + 1L).noneMatch(other -> isActive(key, other));
      Optional<InactiveReason> setback = standingAgainst(key, candidate, isLastResort);
      if (setback.isEmpty() && winner != null) {
        setback = Optional.of(superseded(candidate, winner));
      } else if (setback.isEmpty()) {
        setback =
            attempt(key, candidate, isLastResort, contenders.stream().anyMatch(Candidate::shipped));
        runs = setback.isEmpty();
      }
      // A hang is this process's affair alone, so it does not bring an older version back.
      if (winner == null && (runs || hangs.containsKey(candidate.sha256()))) {
        winner = candidate;
      }
      setback.ifPresent(reason -> losers.put(candidate, reason));
    }
    if (!runs) {
      revisions.retire(key);
    }
    return losers;
  }

  /** Forgets this process's reasons against a revision. */
  void pardon(String sha256) {
    setbacks.remove(sha256);
    hangs.remove(sha256);
  }

  /** Lets all that waits for a library try again. */
  void librariesChanged() {
    setbacks.values().removeIf(inactiveReason -> inactiveReason.state() == PluginState.WAITING);
  }

  /** Forgets the reasons against revisions that are gone. */
  void keepOnly(Set<String> present) {
    setbacks.keySet().retainAll(present);
  }

  private Optional<InactiveReason> standingAgainst(
      String key, Candidate candidate, boolean isLastResort) {
    PluginRegistry registry = context.ledger().read();
    PluginRegistry.Revision revision = registry.revision(candidate.sha256());
    RecordedFailure failure = revision.verdict;
    if (context.options().safeMode() && (!candidate.shipped() || candidate.isKept())) {
      return Optional.of(InactiveReason.of(PluginState.DISABLED, "safe-mode"));
    } else if (registry.family(key).disabled) {
      return Optional.of(InactiveReason.of(PluginState.DISABLED, "disabled"));
    } else if (failure != null
        && !(failure.cause() == RecordedFailure.Cause.STRANDS
            && (isLastResort || revision.forced))) {
      return Optional.of(InactiveReason.of(failure));
    }
    String id =
        candidate.jar().metadata().kind() == PluginKind.THEME
            ? candidate.jar().info().id()
            : revision.claims;
    return Optional.ofNullable(hangs.get(candidate.sha256()))
        .or(() -> Optional.ofNullable(setbacks.get(candidate.sha256())))
        .or(() -> id == null ? Optional.empty() : taken(key, candidate.jar(), id));
  }

  private Optional<InactiveReason> attempt(
      String key, Candidate candidate, boolean isLastResort, boolean cameWithParlour) {
    Optional<LoadedRevision> current =
        revisions
            .of(key)
            .filter(
                old ->
                    old.jar().sha256().equals(candidate.sha256())
                        && !context.bundles().isStale(old.bundle()));
    if (current.isPresent()) {
      if (context.ledger().read().family(key).active == null) {
        recordSwitch(key, candidate, current.get());
      }
      return Optional.empty();
    }
    LoadedRevision next = null;
    try {
      next = load(key, candidate.jar());
      String id = next.id();
      Optional<InactiveReason> taken = taken(key, candidate.jar(), id);
      if (taken.isPresent()) {
        context.dock().unload(next);
        context.ledger().change(registry -> registry.editRevision(candidate.sha256()).claims = id);
        return taken;
      }
      if (!isLastResort && next instanceof LoadedRevision.LoadedGame update) {
        rehearse(update.game());
      }
      boolean regardless =
          isLastResort || context.ledger().read().revision(candidate.sha256()).forced;
      revisions.switchTo(
          key,
          next,
          cameWithParlour,
          regardless ? ActiveRevisions.Saves.REGARDLESS : ActiveRevisions.Saves.MUST_CARRY);
    } catch (UserFacingException error) {
      Optional.ofNullable(next).ifPresent(context.dock()::unload);
      return Optional.of(recordFailure(key, candidate, error));
    }
    recordSwitch(key, candidate, next);
    return Optional.empty();
  }

  private LoadedRevision load(String key, StoredJar jar) {
    Map<String, String> known = context.ledger().read().family(key).name;
    Message name = known == null ? jar.info().name() : Message.translated(known);
    AtomicBoolean started = new AtomicBoolean();
    LoadedRevision loaded =
        context
            .dock()
            .load(
                jar,
                name.toString(),
                fault -> {
                  if (started.get()) {
                    hangs.put(
                        jar.sha256(),
                        new InactiveReason(
                            PluginState.DISABLED, fault.reason(), fault.details(), false));
                    onHang.run();
                  }
                });
    started.set(true);
    return loaded;
  }

  /** Before an update may replace what works, it deals and draws one game. */
  private static void rehearse(Game game) {
    try {
      game.runtime().deal(DealSpec.of(game.info().modes().get(0).defaults(), 1));
    } catch (GameFaultException fault) {
      throw fault;
    } catch (UserFacingException ofTheDeal) {
      // A game may refuse its own defaults, as one that needs a typed position does.
    }
  }

  private InactiveReason recordFailure(String key, Candidate candidate, UserFacingException error) {
    if (context.bundles().isStopping() || context.store().dropIfDamaged(candidate.jar())) {
      throw new ReconcilePass.CutShort();
    }
    InactiveReason inactiveReason = InactiveReason.of(error);
    hangs.remove(candidate.sha256());
    // What has worked before, or came with Parlour, may merely have met a very busy machine.
    boolean hasCredit = candidate.shipped() || isActive(key, candidate);

    if (inactiveReason.awaitsChoice()
        || !(hasCredit || error instanceof UnresolvedBundleException)) {
      RecordedFailure.Cause cause =
          inactiveReason.awaitsChoice()
              ? RecordedFailure.Cause.STRANDS
              : RecordedFailure.Cause.FAILED;
      RecordedFailure failure =
          new RecordedFailure(cause, inactiveReason.reason(), inactiveReason.details());
      context
          .ledger()
          .change(
              registry -> {
                // Another process may have got further with it meanwhile, and then this one
                // follows.
                if (!candidate.sha256().equals(registry.family(key).active)) {
                  registry.editRevision(candidate.sha256()).verdict = failure;
                }
              });
    } else {
      setbacks.put(candidate.sha256(), inactiveReason);
    }
    return inactiveReason;
  }

  private void recordSwitch(String key, Candidate candidate, LoadedRevision loaded) {
    if (context.options().safeMode()) {
      return;
    }
    Map<String, String> name = RecordedFailure.inEveryLanguage(loaded.name());
    Consumer<PluginRegistry> edit =
        registry -> {
          PluginRegistry.Family family = registry.editFamily(key);
          if (!candidate.sha256().equals(family.active)) {
            boolean isStepForward =
                !candidate.shipped()
                    && Optional.ofNullable(family.active)
                        .filter(
                            old ->
                                !registry.revision(old).left
                                    && registry.revision(old).verdict == null)
                        .flatMap(context.store()::find)
                        .filter(
                            old ->
                                old.metadata()
                                        .parsedVersion()
                                        .compareTo(loaded.jar().metadata().parsedVersion())
                                    <= 0)
                        .isPresent();
            family.previous = isStepForward ? family.active : null;
            family.active = candidate.sha256();
            family.place = candidate.find().place();
          }
          family.kind = loaded.jar().metadata().kind().word();
          family.id = loaded.id();
          family.name = name;
          registry.editRevision(candidate.sha256()).verdict = null;
          registry.editRevision(candidate.sha256()).claims = null;
        };
    PluginRegistry now = context.ledger().read();
    if (!candidate.sha256().equals(now.family(key).active)
        || now.revision(candidate.sha256()).verdict != null) {
      context.ledger().change(edit);
    }
  }

  /** Whether a contender is the revision that worked last, here or by the ledger. */
  private boolean isActive(String key, Candidate candidate) {
    String active = context.ledger().read().family(key).active;
    return !context.options().safeMode()
        && candidate
            .sha256()
            .equals(
                active != null
                    ? active
                    : revisions.of(key).map(old -> old.jar().sha256()).orElse(""));
  }

  /** An id stays with the plug-in that had it first, even while disabled, since saves go by it. */
  private Optional<InactiveReason> taken(String key, StoredJar jar, String id) {
    PluginKind kind = jar.metadata().kind();
    Stream<String> byLedger =
        context.ledger().read().families().entrySet().stream()
            .filter(
                entry ->
                    id.equals(entry.getValue().id) && kind.word().equals(entry.getValue().kind))
            .map(Map.Entry::getKey);
    Stream<String> here =
        revisions.all().entrySet().stream()
            .filter(
                entry ->
                    entry.getValue().jar().metadata().kind() == kind
                        && id.equals(entry.getValue().id()))
            .map(Map.Entry::getKey);
    return (context.options().safeMode() ? here : Stream.concat(byLedger, here))
        .filter(owner -> kind != PluginKind.LIBRARY && !owner.equals(key))
        .findFirst()
        .map(owner -> InactiveReason.of(PluginState.REJECTED, "id-taken", id, owner));
  }

  private InactiveReason superseded(Candidate loser, Candidate winner) {
    String version = winner.jar().metadata().version();
    String file = String.valueOf(winner.find().file().getFileName());
    if (loser.sha256().equals(winner.sha256())) {
      return InactiveReason.of(PluginState.SUPERSEDED, "superseded.same", file);
    } else if (context.ledger().read().revision(loser.sha256()).left) {
      return InactiveReason.of(PluginState.SUPERSEDED, "superseded.left", version);
    }
    boolean sameVersion = loser.jar().metadata().version().equals(version);
    return InactiveReason.of(
        PluginState.SUPERSEDED,
        sameVersion ? "superseded.build" : "superseded.version",
        version,
        file);
  }
}
