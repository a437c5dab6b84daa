package parlour.host.plugins.loader;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.plan.ActivationPlan;
import parlour.host.plugins.plan.Candidate;
import parlour.host.plugins.store.PluginFolder;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.PluginRegistryFile;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.GameFaultException;

/**
 * Inspects and installs files. A refused install leaves the folder as it was. For any thread but
 * the plug-in thread.
 */
final class PluginInstaller {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginInstaller.class);

  private final Reconciler reconciler;
  private final PluginCommands commands;
  private final PluginFolder folder;
  private final OwnGames ownGames;
  private final PluginRegistryFile registry;

  PluginInstaller(
      Reconciler reconciler,
      PluginCommands commands,
      PluginFolder folder,
      OwnGames ownGames,
      PluginRegistryFile registry) {
    this.reconciler = reconciler;
    this.commands = commands;
    this.folder = folder;
    this.ownGames = ownGames;
    this.registry = registry;
  }

  InspectedPlugin inspect(Path source) {
    StoredJar jar = reconciler.call(now -> read(source));
    Optional<Plugin> replaces =
        commands
            .settled(jar.metadata().family())
            .linesOf(jar.metadata().family())
            .filter(line -> line.state() == PluginState.ACTIVE)
            .findFirst();
    return reconciler.call(
        now -> {
          PluginListBuilder lines = reconciler.listBuilder();
          GameTrust trust =
              now.plan().entries().stream()
                  .filter(entry -> entry.candidate().sha256().equals(jar.sha256()))
                  .map(ActivationPlan.Entry::trust)
                  .findFirst()
                  .orElseGet(
                      () ->
                          jar.kind() == PluginKind.GAME && ownGames.contains(jar)
                              ? GameTrust.OWN
                              : GameTrust.NONE);
          boolean hasCode = jar.kind() == PluginKind.GAME || jar.kind() == PluginKind.LIBRARY;
          return new InspectedPlugin(
              source,
              lines.info(jar.metadata(), jar.sha256()),
              replaces,
              hasCode ? Optional.of(lines.rights().apply(trust)) : Optional.empty(),
              Optional.empty());
        });
  }

  Plugin install(InspectedPlugin inspected) {
    String family = inspected.info().family();
    if (inspected.game().isPresent() && inspected.info().kind() != PluginKind.PACK) {
      throw refusal(inspected.source(), TEXTS.message("pack.only"), "");
    }
    PluginSnapshot before = commands.settled(family);
    PluginCommands.Changed<Added> changed = commands.change(family, now -> add(inspected, now));
    Added added = changed.result();
    Plugin line =
        changed.after().plugins().stream()
            .filter(each -> each.file().equals(added.file()))
            .findFirst()
            .orElseThrow(() -> TEXTS.error("install.changed", added.file()));
    if (isRefused(line)) {
      commands.run(family, now -> undo(added, family));
      throw refusal(inspected.source(), line.reason().orElseThrow(), line.details());
    }
    // What it replaces goes, so that rebuilds do not pile up; the store keeps it for rolling back.
    List<Plugin> replaced = before.linesOf(family).filter(old -> replaces(line, old)).toList();
    if (!replaced.isEmpty()) {
      commands.run(family, now -> replaced.forEach(old -> folder.remove(old.file())));
    }
    return line;
  }

  private Added add(InspectedPlugin inspected, PluginSnapshot now) {
    StoredJar jar = read(inspected.source());
    if (!jar.sha256().equals(inspected.info().sha256())) {
      throw TEXTS.error("install.changed", inspected.source());
    }
    String family = jar.metadata().family();
    Optional<Path> present =
        now.plan().candidates(family).stream()
            .filter(each -> each.sha256().equals(jar.sha256()) && !each.isKept())
            .map(Candidate::file)
            .findFirst();
    // A pack takes the place of the file of its name, which must come back if the new one is
    // refused.
    Optional<StoredJar> overwritten =
        now.plan().candidates(family).stream()
            .filter(
                each ->
                    jar.kind() == PluginKind.PACK
                        && present.isEmpty()
                        && !each.isKept()
                        && each.jar()
                            .metadata()
                            .packFileName()
                            .equals(jar.metadata().packFileName()))
            .map(Candidate::jar)
            .findFirst();
    PluginRegistry.Family was = registry.read().family(family);
    Added added =
        new Added(
            present.orElseGet(() -> folder.add(jar)),
            present.isEmpty(),
            overwritten,
            was.disabled,
            Optional.ofNullable(was.game));
    try {
      commands.allow(
          family,
          jar.sha256(),
          edited -> {
            edited.markLatest(jar.sha256());
            if (jar.kind() == PluginKind.PACK) {
              edited.editFamily(family).game = inspected.game().orElse(null);
            }
          });
    } catch (UserFacingException unwritable) {
      undo(added, family);
      throw unwritable;
    }
    return added;
  }

  private void undo(Added added, String family) {
    if (added.isNewFile()) {
      added.overwritten().ifPresentOrElse(folder::add, () -> folder.delete(added.file()));
    }
    PluginRegistry.Family now = registry.read().family(family);
    if (added.wasDisabled() != now.disabled
        || !added.game().equals(Optional.ofNullable(now.game))) {
      registry.decide(
          edited -> {
            edited.editFamily(family).disabled = added.wasDisabled();
            edited.editFamily(family).game = added.game().orElse(null);
          });
    }
  }

  /**
   * An older version of a library is kept, since a game may need just that one. A text file that no
   * known game reads is more likely a mistake than a pack.
   */
  private static boolean isRefused(Plugin line) {
    return switch (line.state()) {
      case ACTIVE, DISABLED -> false;
      case WAITING -> line.kind() == PluginKind.PACK && line.missingGame().isEmpty();
      case SUPERSEDED -> line.kind() != PluginKind.LIBRARY;
      case REJECTED -> true;
    };
  }

  private boolean replaces(Plugin line, Plugin old) {
    boolean isObsolete =
        line.state() == PluginState.ACTIVE
            ? old.state() == PluginState.ACTIVE || old.awaitsChoice()
            : line.awaitsChoice() && old.awaitsChoice();
    return isObsolete
        && !old.file().equals(line.file())
        && folder.contains(old.file())
        && (BoundedJarFile.isNamedJar(old.file()) || old.kind() == PluginKind.PACK)
        && (line.kind() != PluginKind.LIBRARY || line.version().equals(old.version()));
  }

  private StoredJar read(Path source) {
    ScannedFile file = folder.read(source.toAbsolutePath(), false);
    if (file instanceof ScannedFile.Invalid invalid) {
      throw refusal(source, invalid.error().reason(), "");
    }
    return ((ScannedFile.Valid) file).jar();
  }

  private static UserFacingException refusal(Path source, Message reason, String details) {
    Message message =
        TEXTS.message(
            "install.refused",
            Objects.requireNonNullElse(source.getFileName(), source).toString(),
            reason);
    return details.isEmpty()
        ? new UserFacingException(message)
        : new GameFaultException(message, details);
  }

  /** What an install changed, and how things were before. */
  private record Added(
      Path file,
      boolean isNewFile,
      Optional<StoredJar> overwritten,
      boolean wasDisabled,
      Optional<String> game) {}
}
