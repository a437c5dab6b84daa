package parlour.host.plugins.loader;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.plan.Candidate;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginFolder;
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
  private final JarStore store;
  private final PluginRegistryFile registry;

  PluginInstaller(
      Reconciler reconciler,
      PluginCommands commands,
      PluginFolder folder,
      JarStore store,
      PluginRegistryFile registry) {
    this.reconciler = reconciler;
    this.commands = commands;
    this.folder = folder;
    this.store = store;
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
        now ->
            new InspectedPlugin(
                source,
                new PluginListBuilder(registry.read(), store).info(jar.metadata(), jar.sha256()),
                replaces));
  }

  Plugin install(InspectedPlugin inspected) {
    String family = inspected.info().family();
    PluginSnapshot before = commands.settled(family);
    PluginCommands.Changed<Added> changed = commands.change(family, now -> add(inspected, now));
    Added added = changed.result();
    Plugin line =
        changed.after().plugins().stream()
            .filter(each -> each.file().equals(added.file()))
            .findFirst()
            .orElseThrow(() -> TEXTS.error("install.changed", added.file()));
    // An older version of a library is kept, since a game may need just that one.
    if (line.state() == PluginState.REJECTED
        || (line.state() == PluginState.SUPERSEDED && line.kind() != PluginKind.LIBRARY)) {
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
    Added added =
        new Added(
            present.orElseGet(() -> folder.add(jar)),
            present.isEmpty(),
            registry.read().family(family).disabled);
    try {
      commands.allow(family, jar.sha256(), edited -> edited.markLatest(jar.sha256()));
    } catch (UserFacingException unwritable) {
      undo(added, family);
      throw unwritable;
    }
    return added;
  }

  private void undo(Added added, String family) {
    if (added.isNewFile()) {
      folder.remove(added.file());
    }
    if (added.wasDisabled() && !registry.read().family(family).disabled) {
      registry.decide(edited -> edited.editFamily(family).disabled = true);
    }
  }

  private boolean replaces(Plugin line, Plugin old) {
    boolean isObsolete =
        line.state() == PluginState.ACTIVE
            ? old.state() == PluginState.ACTIVE || old.awaitsChoice()
            : line.awaitsChoice() && old.awaitsChoice();
    return isObsolete
        && !old.file().equals(line.file())
        && folder.contains(old.file())
        && BoundedJarFile.isNamedJar(old.file())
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

  private record Added(Path file, boolean isNewFile, boolean wasDisabled) {}
}
