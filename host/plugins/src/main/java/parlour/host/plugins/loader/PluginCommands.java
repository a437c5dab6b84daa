package parlour.host.plugins.loader;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.osgi.framework.Version;
import parlour.host.base.event.Registration;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.plan.ActivationPlan;
import parlour.host.plugins.plan.Candidate;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginFolder;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.PluginRegistryFile;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;

/**
 * The player's commands on installed plug-ins. Each only edits the folder or the registry, and then
 * waits for the reconciler to follow, as other processes do. For any thread but the plug-in thread.
 */
final class PluginCommands {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginCommands.class);

  private final Reconciler reconciler;
  private final PluginFolder folder;
  private final JarStore store;
  private final PluginRegistryFile registry;
  private final ActivationRecorder recorder;
  private final PluginNotifier notifier;

  PluginCommands(
      Reconciler reconciler,
      PluginFolder folder,
      JarStore store,
      PluginRegistryFile registry,
      ActivationRecorder recorder,
      PluginNotifier notifier) {
    this.reconciler = reconciler;
    this.folder = folder;
    this.store = store;
    this.registry = registry;
    this.recorder = recorder;
    this.notifier = notifier;
  }

  boolean uninstall(Plugin plugin) {
    String family = plugin.info().family();
    return change(
            family,
            now -> {
              String place = registry.read().family(family).place;
              List<ScannedFile> own =
                  now.files().stream()
                      .filter(
                          file ->
                              file.file().equals(plugin.file())
                                  || file.place().equals(place)
                                  || (file.metadata().isPresent() && file.mayBelongTo(family)))
                      .toList();
              boolean shipped = own.stream().anyMatch(ScannedFile::shipped);
              if (shipped) {
                registry.decide(edited -> edited.editFamily(family).disabled = true);
              }
              own.stream()
                  .filter(file -> !file.shipped())
                  .forEach(file -> folder.remove(file.file()));
              return !shipped;
            })
        .result();
  }

  void remove(Plugin plugin) {
    if (plugin.shipped()) {
      throw TEXTS.error("remove.shipped", plugin.name());
    }
    run(
        plugin.info().family(),
        now -> {
          Path file = plugin.file();
          for (ActivationPlan.Entry entry : now.plan().entries()) {
            Candidate kept = entry.candidate();
            if (kept.isKept() && kept.file().equals(plugin.file())) {
              file = kept.source().file();
            } else if (kept.isKept()
                && entry.reason().isEmpty()
                && kept.source().file().equals(plugin.file())) {
              // Discarding an update that overwrote its predecessor must not take the game with it.
              if (kept.jar().kind() == PluginKind.PACK) {
                // The old file takes the same name, so the new one is set aside first.
                folder.remove(file);
                folder.add(kept.jar());
                return;
              }
              folder.add(kept.jar());
            }
          }
          if (folder.contains(file)) {
            folder.remove(file);
          }
        });
  }

  void disable(Plugin plugin) {
    if (plugin.info().symbolicName().isEmpty()) {
      throw TEXTS.error("disable.unknown", plugin.name());
    }
    String family = plugin.info().family();
    run(family, now -> registry.decide(edited -> edited.editFamily(family).disabled = true));
  }

  void enable(Plugin plugin) {
    String family = plugin.info().family();
    run(
        family,
        now -> {
          // Asking for a plug-in that runs on a fallback means the version that was disabled.
          String sha256 =
              now.linesOf(family)
                  .filter(
                      line ->
                          plugin.state() == PluginState.ACTIVE
                              && line.state() == PluginState.DISABLED)
                  .findFirst()
                  .orElse(plugin)
                  .info()
                  .sha256();
          folder.invalidate();
          if (registry.read().family(family).disabled) {
            recorder.clearFailures(sha256);
            registry.decide(edited -> edited.family(family).disabled = false);
          } else {
            allow(family, sha256, edited -> {});
          }
        });
  }

  Plugin rollBack(Plugin plugin) {
    String family = plugin.info().family();
    return lineOf(
        change(
            family,
            now -> {
              List<Candidate> candidates = now.plan().candidates(family);
              StoredJar previous =
                  Optional.ofNullable(registry.read().family(family).previous)
                      .flatMap(store::find)
                      .orElseThrow(() -> TEXTS.error("back.none", plugin.name()));
              if (candidates.stream()
                  .noneMatch(each -> each.sha256().equals(previous.sha256()) && !each.isKept())) {
                folder.add(previous);
              }
              Version target = previous.metadata().parsedVersion();
              allow(
                  family,
                  previous.sha256(),
                  edited ->
                      candidates.stream()
                          .filter(
                              each -> each.jar().metadata().parsedVersion().compareTo(target) >= 0)
                          .forEach(each -> edited.editRevision(each.sha256()).rolledBack = true));
              return previous.sha256();
            }));
  }

  Plugin updateAnyway(Plugin plugin) {
    String family = plugin.info().family();
    settled(family);
    return lineOf(
        change(
            family,
            now -> {
              List<String> waiting =
                  now.linesOf(family)
                      .filter(Plugin::awaitsChoice)
                      .map(line -> line.info().sha256())
                      .toList();
              if (waiting.isEmpty()) {
                throw TEXTS.error("anyway.none", plugin.name());
              }
              String sha256 =
                  waiting.contains(plugin.info().sha256())
                      ? plugin.info().sha256()
                      : waiting.get(0);
              registry.decide(edited -> edited.editRevision(sha256).forced = true);
              return sha256;
            }));
  }

  Plugin setTrusted(Plugin game, boolean trusted) {
    String sha256 = game.info().sha256();
    if (game.kind() != PluginKind.GAME || sha256.isEmpty()) {
      throw TEXTS.error("trust.no-game", game.name());
    } else if (game.rights().orElseThrow().trust() == GameTrust.OWN) {
      throw TEXTS.error("trust.own", game.name());
    }
    return lineOf(
        change(
            game.info().family(),
            now -> {
              // The libraries that it runs with now, or else all that it might.
              List<StoredJar> libraries =
                  now.plan()
                      .activation(game.info().family())
                      .filter(running -> running.jar().sha256().equals(sha256))
                      .map(Activation::dependencies)
                      .orElse(now.plan().libraries());
              recorder.clearFailures(sha256);
              registry.decide(
                  edited -> {
                    edited.editRevision(sha256).trust =
                        trusted
                            ? new PluginRegistry.Grant(false, StoredJar.hashesOf(libraries))
                            : null;
                    if (trusted) {
                      edited.editRevision(sha256).failure = null;
                    }
                  });
              return sha256;
            }));
  }

  private static Plugin lineOf(Changed<String> revision) {
    return revision.after().plugins().stream()
        .filter(line -> line.info().sha256().equals(revision.result()))
        .findFirst()
        .orElseThrow(() -> TEXTS.error("install.changed", revision.result()));
  }

  /**
   * On the plug-in thread: makes {@code edit}, and clears all that is recorded against a revision.
   */
  void allow(String family, String sha256, Consumer<PluginRegistry> edit) {
    recorder.clearFailures(sha256);
    registry.decide(
        edit.andThen(
            edited -> {
              edited.family(family).disabled = false;
              edited.revision(sha256).failure = null;
              edited.revision(sha256).rolledBack = false;
            }));
  }

  /** Waits until a family is neither being started nor stopped. */
  PluginSnapshot settled(String family) {
    return reconciler.await(now -> !now.pending().contains(family));
  }

  /**
   * Runs {@code edit} on the plug-in thread, and waits for its effects, but not for other games
   * that were already loading.
   */
  <T> Changed<T> change(String family, Function<PluginSnapshot, T> edit) {
    try (Registration ignored = notifier.mute(family)) {
      Changed<T> begun = reconciler.call(now -> new Changed<>(edit.apply(now), now));
      Set<String> unrelated = new HashSet<>(begun.after().pending());
      unrelated.remove(family);
      return new Changed<>(
          begun.result(), reconciler.await(now -> unrelated.containsAll(now.pending())));
    }
  }

  /** A {@link #change} with no result. */
  void run(String family, Consumer<PluginSnapshot> edit) {
    change(
        family,
        now -> {
          edit.accept(now);
          return now;
        });
  }

  /** What an edit returned, and the state once it had taken effect. */
  record Changed<T>(T result, PluginSnapshot after) {}
}
