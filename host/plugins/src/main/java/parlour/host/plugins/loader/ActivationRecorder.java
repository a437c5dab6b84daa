package parlour.host.plugins.loader;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.host.base.event.Notices;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.plan.InactiveReason;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.PluginRegistryFile;
import parlour.host.plugins.store.RecordedFailure;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.GameDescription;
import parlour.host.runtime.GameFaultException;

/** Records how each activation ended, for the next plan. For the plug-in thread. */
final class ActivationRecorder {
  private static final MessageBundle TEXTS = MessageBundle.beside(ActivationRecorder.class);

  private final PluginRegistryFile registry;
  private final JarStore store;
  private final Notices notices;
  private final boolean safeMode;

  /** Failures that may not hold in the next process, and so are kept out of the registry. */
  private final Map<Activation.Key, InactiveReason> failures = new HashMap<>();

  private final Set<String> recopied = new HashSet<>();
  private boolean needsRescan;

  ActivationRecorder(
      PluginRegistryFile registry, JarStore store, Notices notices, boolean safeMode) {
    this.notices = notices;
    this.registry = registry;
    this.store = store;
    this.safeMode = safeMode;
  }

  Map<Activation.Key, InactiveReason> failures() {
    return Collections.unmodifiableMap(failures);
  }

  /** Forgets this process's failures of a revision. */
  void clearFailures(String sha256) {
    failures.keySet().removeIf(key -> key.sha256().equals(sha256));
  }

  /** Lets updates that wait for a saved game be tried again, since it may have been finished. */
  void retryWaitingUpdates() {
    registry.change(
        edited ->
            edited.revisions().values().stream()
                .filter(
                    each ->
                        each.failure != null
                            && each.failure.cause() == RecordedFailure.Cause.INCOMPATIBLE_SAVE)
                .forEach(each -> each.failure = null));
  }

  /** Records a failure for this process alone. */
  void failedHere(Activation activation, InactiveReason reason) {
    failures.put(activation.key(), reason);
  }

  /**
   * Whether a failure was put down to a damaged copy since the last call, so that the files must be
   * read again.
   */
  boolean takeRescanRequest() {
    boolean requested = needsRescan;
    needsRescan = false;
    return requested;
  }

  void failed(Activation activation, UserFacingException error) {
    // Once only, since a failing disk may damage every copy.
    for (StoredJar jar :
        Stream.concat(Stream.of(activation.jar()), activation.dependencies().stream()).toList()) {
      if (store.dropIfDamaged(jar) && recopied.add(jar.sha256())) {
        needsRescan = true;
        return;
      }
    }
    InactiveReason reason = InactiveReason.of(error);
    if (error instanceof PackLoader.MissingGameException missing) {
      missingGame(activation, missing);
    } else if (reason.awaitsChoice()
        || (error instanceof GameFaultException
            && !activation.isProven()
            && !activation.candidate().shipped())) {
      failedEverywhere(activation, reason);
    } else {
      // What has worked before, or came with Parlour, may merely have met a very busy machine.
      failedHere(activation, reason);
    }
  }

  /** A pack that was given to a game stays with it, even if another could read it. */
  private void missingGame(Activation pack, PackLoader.MissingGameException missing) {
    String owner = registry.read().family(pack.family()).game;
    if (owner != null) {
      failedEverywhere(pack, InactiveReason.of(missing));
    } else if (missing.game().isPresent()) {
      registry.change(
          edited -> edited.editFamily(pack.family()).game = missing.game().orElseThrow());
    } else {
      failedHere(pack, InactiveReason.noReader(missing.reason()));
    }
  }

  private void failedEverywhere(Activation activation, InactiveReason reason) {
    if (activation.mustKeepSaves()
        && activation.jar().sha256().equals(registry.read().family(activation.family()).active)) {
      notices.post(
          TEXTS.message("library.failed", activation.jar().info().name(), reason.reason()),
          reason.details());
    }
    RecordedFailure failure = reason.recorded(activation.key().dependencies());
    registry.change(
        edited -> {
          // If another process has got it working meanwhile, this one tries again as it would at a
          // start.
          if (!isRecorded(activation, activation.key().dependencies(), edited)) {
            edited.editRevision(activation.jar().sha256()).failure = failure;
          }
        });
  }

  /** Records the id that a game asked for and could not have. */
  void idTaken(LoadedRevision loaded) {
    PluginInfo info = loaded.info();
    registry.change(edited -> edited.editRevision(info.sha256()).claimedId = info.id());
  }

  /** Records a running revision again if the registry has lost it. */
  void stillRunning(LoadedRevision loaded) {
    if (registry.read().family(loaded.family()).active == null) {
      succeeded(loaded);
    }
  }

  void succeeded(LoadedRevision loaded) {
    Activation activation = loaded.activation();
    if (safeMode || isRecorded(activation, loaded.dependencies(), registry.read())) {
      return;
    }
    PluginInfo info = loaded.info();
    List<String> dependencies = loaded.dependencies();
    registry.change(
        edited -> {
          PluginRegistry.Family family = edited.editFamily(activation.family());
          if (!info.sha256().equals(family.active)) {
            family.previous = isUpdateOf(family.active, activation, edited) ? family.active : null;
            family.active = info.sha256();
            family.place = activation.candidate().source().place();
          }
          if (loaded instanceof LoadedRevision.OfGame game) {
            family.packTypes = packTypesOf(game);
          } else if (loaded instanceof LoadedRevision.OfPack pack) {
            family.game = pack.levels().game();
          }
          family.kind = info.kind().word();
          family.id = info.id();
          family.name = RecordedFailure.inEveryLanguage(info.name());
          family.dependencies = dependencies.isEmpty() ? null : dependencies;
          PluginRegistry.Revision revision = edited.editRevision(info.sha256());
          revision.claimedId = null;
          if (revision.failure != null && revision.failure.appliesWith(dependencies)) {
            revision.failure = null;
          }
        });
  }

  private static @Nullable List<String> packTypesOf(LoadedRevision.OfGame loaded) {
    return loaded
        .game()
        .description()
        .packFormat()
        .map(GameDescription.PackFormat::extensions)
        .orElse(null);
  }

  private static boolean isRecorded(
      Activation activation, List<String> dependencies, PluginRegistry registry) {
    PluginRegistry.Family family = registry.family(activation.family());
    return activation.jar().sha256().equals(family.active)
        && dependencies.equals(Objects.requireNonNullElse(family.dependencies, List.of()));
  }

  /** Whether the old revision is one that the player could want to roll back to. */
  private boolean isUpdateOf(@Nullable String old, Activation next, PluginRegistry registry) {
    // Going back would overwrite a pack's file, which may be the only copy of the newer levels.
    return old != null
        && next.jar().kind() != PluginKind.PACK
        && !next.candidate().shipped()
        && !registry.revision(old).rolledBack
        && registry.revision(old).failure == null
        && store
            .find(old)
            .filter(
                jar ->
                    jar.metadata().parsedVersion().compareTo(next.jar().metadata().parsedVersion())
                        <= 0)
            .isPresent();
  }
}
