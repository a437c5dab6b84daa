package parlour.host.plugins.loader;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginFolder;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.PluginRegistryFile;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;

/**
 * What the player can ask for. Each errand changes the folder or the ledger and then runs a round,
 * just as other processes do when they see that change. It lives on the loader's thread.
 */
final class PluginCommands {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginCommands.class);

  private final Reconciler reconciler;
  private final PluginFolder folder;
  private final PluginRegistryFile ledger;
  private final JarStore store;

  PluginCommands(Reconciler reconciler) {
    this.reconciler = reconciler;
    this.folder = reconciler.parts().folder();
    this.ledger = reconciler.parts().ledger();
    this.store = reconciler.parts().store();
  }

  InspectedPlugin inspect(Path source) {
    List<Plugin> plugins = reconciler.round(false).plugins();
    StoredJar jar = read(source);
    PluginInfo info =
        new PluginListBuilder(ledger.read(), store).label(jar.metadata(), jar.sha256());
    return new InspectedPlugin(
        source,
        info,
        plugins.stream()
            .filter(
                line ->
                    line.state() == PluginState.ACTIVE
                        && familyOf(line).equals(jar.metadata().family()))
            .findFirst());
  }

  Plugin install(InspectedPlugin inspected) {
    Reconciler.Result before = reconciler.round(false);
    StoredJar jar = read(inspected.source());
    if (!jar.sha256().equals(inspected.info().sha256())) {
      throw TEXTS.error("install.changed", inspected.source());
    }
    String family = jar.metadata().family();
    boolean wasDisabled = ledger.read().family(family).disabled;
    Optional<Path> there =
        before.round().contenders(family).stream()
            .filter(each -> each.sha256().equals(jar.sha256()) && !each.isKept())
            .map(Candidate::file)
            .findFirst();
    Path file = there.orElseGet(() -> folder.add(jar));
    reconciler.pardon(jar.sha256());
    ledger.change(
        edited -> {
          welcome(edited, family, jar.sha256());
          edited.arrive(jar.sha256());
        });
    List<Plugin> after = reconciler.round(true).plugins();
    Plugin line =
        after.stream()
            .filter(each -> each.file().equals(file))
            .findFirst()
            .orElseThrow(() -> TEXTS.error("install.changed", file));
    if (line.state() == PluginState.REJECTED || line.state() == PluginState.SUPERSEDED) {
      if (there.isEmpty()) {
        folder.remove(file);
      }
      setDisabled(family, wasDisabled);
      throw TEXTS.error("install.refused", nameOf(inspected.source()), line.reason().orElseThrow());
    }
    // What it replaces goes, so that rebuilds do not pile up; the store keeps it for going back.
    List<Plugin> replaced =
        before.plugins().stream()
            .filter(
                old -> familyOf(old).equals(family) && !old.file().equals(file) && isOwnJar(old))
            .filter(old -> old.awaitsChoice() || old.state() == PluginState.ACTIVE)
            .filter(
                old ->
                    line.state() == PluginState.ACTIVE
                        || (old.awaitsChoice() && line.awaitsChoice()))
            .toList();
    replaced.forEach(old -> folder.remove(old.file()));
    if (!replaced.isEmpty()) {
      reconciler.round(true);
    }
    return line;
  }

  boolean uninstall(Plugin plugin) {
    String family = familyOf(plugin);
    String place = ledger.read().family(family).place;
    List<ScannedFile> own =
        reconciler.round(false).round().finds().stream()
            .filter(
                scannedFile ->
                    scannedFile.file().equals(plugin.file())
                        || scannedFile.place().equals(place)
                        || (scannedFile.metadata().isPresent()
                            && CandidateRanking.mayBelongTo(family, scannedFile)))
            .toList();
    boolean shipped = own.stream().anyMatch(ScannedFile::shipped);
    if (shipped) {
      ledger.decide(edited -> edited.editFamily(family).disabled = true);
    }
    own.stream()
        .filter(scannedFile -> !scannedFile.shipped())
        .forEach(scannedFile -> folder.remove(scannedFile.file()));
    reconciler.round(true);
    return !shipped;
  }

  void remove(Plugin plugin) {
    if (plugin.shipped()) {
      throw TEXTS.error("remove.shipped", plugin.name());
    }
    Reconciler.Result now = reconciler.round(false);
    Path file = plugin.file();
    for (Plugin line : now.plugins()) {
      for (Candidate kept : now.round().contenders(familyOf(line))) {
        if (kept.isKept() && kept.file().equals(plugin.file())) {
          file = kept.find().file();
        } else if (kept.isKept()
            && kept.file().equals(line.file())
            && kept.find().file().equals(plugin.file())) {
          // Discarding an update that overwrote its predecessor must not take the game with it.
          folder.add(kept.jar());
        }
      }
    }
    if (reconciler.parts().profile().plugins().equals(file.getParent())) {
      folder.remove(file);
    }
    reconciler.round(true);
  }

  void disable(Plugin plugin) {
    if (plugin.info().symbolicName().isEmpty()) {
      throw TEXTS.error("disable.unknown", plugin.name());
    }
    setDisabled(familyOf(plugin), true);
  }

  void enable(Plugin plugin) {
    String family = familyOf(plugin);
    // Asking for a plug-in that runs on a fallback means the version that was disabled.
    String sha256 =
        reconciler.round(false).plugins().stream()
            .filter(
                line ->
                    plugin.state() == PluginState.ACTIVE
                        && line.state() == PluginState.DISABLED
                        && familyOf(line).equals(family))
            .findFirst()
            .orElse(plugin)
            .info()
            .sha256();
    boolean wasDisabled = ledger.read().family(family).disabled;
    reconciler.pardon(sha256);
    folder.invalidate();
    ledger.decide(
        edited -> {
          if (wasDisabled) {
            edited.family(family).disabled = false;
          } else {
            welcome(edited, family, sha256);
          }
        });
    reconciler.round(true);
  }

  void goBack(Plugin plugin) {
    String family = familyOf(plugin);
    List<Candidate> contenders = reconciler.round(false).round().contenders(family);
    StoredJar previous =
        Optional.ofNullable(ledger.read().family(family).previous)
            .flatMap(store::find)
            .orElseThrow(() -> TEXTS.error("back.none", plugin.name()));
    if (contenders.stream()
        .noneMatch(each -> each.sha256().equals(previous.sha256()) && !each.isKept())) {
      folder.add(previous);
    }
    reconciler.pardon(previous.sha256());
    ledger.decide(
        edited -> {
          contenders.stream()
              .filter(
                  each ->
                      each.jar()
                              .metadata()
                              .parsedVersion()
                              .compareTo(previous.metadata().parsedVersion())
                          >= 0)
              .forEach(each -> edited.editRevision(each.sha256()).left = true);
          welcome(edited, family, previous.sha256());
        });
    reconciler.round(false);
  }

  void updateAnyway(Plugin plugin) {
    String family = familyOf(plugin);
    List<String> waiting =
        reconciler.round(false).plugins().stream()
            .filter(line -> line.awaitsChoice() && familyOf(line).equals(family))
            .map(line -> line.info().sha256())
            .toList();
    if (waiting.isEmpty()) {
      throw TEXTS.error("anyway.none", plugin.name());
    }
    String sha256 =
        waiting.contains(plugin.info().sha256()) ? plugin.info().sha256() : waiting.get(0);
    ledger.decide(edited -> edited.editRevision(sha256).forced = true);
    reconciler.round(false);
  }

  private StoredJar read(Path source) {
    ScannedFile scannedFile = folder.read(source.toAbsolutePath(), false);
    if (scannedFile instanceof ScannedFile.Invalid invalid) {
      throw TEXTS.error("install.refused", nameOf(source), invalid.error().reason());
    }
    return ((ScannedFile.Valid) scannedFile).jar();
  }

  private void setDisabled(String family, boolean disabled) {
    if (ledger.read().family(family).disabled != disabled) {
      ledger.decide(edited -> edited.editFamily(family).disabled = disabled);
    }
    reconciler.round(true);
  }

  /** Drops all that the ledger holds against a revision. */
  private static void welcome(PluginRegistry registry, String family, String sha256) {
    registry.family(family).disabled = false;
    PluginRegistry.Revision revision = registry.revision(sha256);
    revision.verdict = null;
    revision.left = false;
    revision.diedIn = null;
    revision.diedAfter = null;
  }

  private boolean isOwnJar(Plugin plugin) {
    return reconciler.parts().profile().plugins().equals(plugin.file().getParent())
        && PluginFolder.isJar(plugin.file());
  }

  private static String familyOf(Plugin plugin) {
    return BundleMetadata.family(plugin.kind(), plugin.info().symbolicName(), plugin.version());
  }

  private static String nameOf(Path source) {
    return Objects.requireNonNullElse(source.getFileName(), source).toString();
  }
}
