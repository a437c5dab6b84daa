package parlour.host.plugins.loader;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlour.host.base.text.Message;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.Plugins;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.ScannedFile;

/** Writes the lines of the list of plug-ins. */
record PluginListBuilder(PluginRegistry ledger, JarStore store) {
  private static final List<PluginState> BEST_FIRST =
      List.of(
          PluginState.ACTIVE,
          PluginState.WAITING,
          PluginState.DISABLED,
          PluginState.REJECTED,
          PluginState.SUPERSEDED);

  /** The order that {@link Plugins#all} promises. */
  static List<Plugin> sorted(List<Plugin> lines) {
    return lines.stream()
        .sorted(
            Comparator.comparing(Plugin::kind)
                .thenComparing(Plugin::id)
                .thenComparing(line -> BEST_FIRST.indexOf(line.state())))
        .toList();
  }

  /** The line of a revision that is in use. */
  Plugin active(Candidate candidate, LoadedRevision loaded) {
    Optional<String> previous =
        Optional.ofNullable(ledger.family(candidate.jar().metadata().family()).previous)
            .flatMap(store::find)
            .map(jar -> jar.metadata().version());
    return new Plugin(
        renamed(candidate.jar().info(), loaded.id(), loaded.name()),
        PluginState.ACTIVE,
        Optional.empty(),
        "",
        candidate.file(),
        candidate.shipped(),
        previous,
        false);
  }

  /** The line of a revision that is not. */
  Plugin inactive(Candidate candidate, InactiveReason reason) {
    return line(
        label(candidate.jar().metadata(), candidate.sha256()),
        candidate.file(),
        candidate.shipped(),
        reason);
  }

  /** The line of a file that is no contender. */
  Plugin flawed(ScannedFile.Invalid find) {
    String name = String.valueOf(find.file().getFileName());
    PluginInfo info =
        find.metadata()
            .map(metadata -> label(metadata, ""))
            .orElseGet(
                () ->
                    new PluginInfo(
                        name,
                        PluginKind.UNKNOWN,
                        "",
                        "",
                        Message.plain(name),
                        "",
                        "",
                        Optional.empty()));
    return line(info, find.file(), find.shipped(), InactiveReason.of(find.error()));
  }

  /** A label with the id and title that the plug-in had when its code last ran. */
  PluginInfo label(BundleMetadata metadata, String sha256) {
    PluginRegistry.Family family = ledger.family(metadata.family());
    PluginInfo info = metadata.info(sha256);
    String claims = ledger.revision(sha256).claims;
    if (metadata.kind() == PluginKind.THEME || family.id == null || family.name == null) {
      return claims == null ? info : renamed(info, claims, info.name());
    }
    return renamed(info, family.id, Message.translated(family.name));
  }

  private static Plugin line(PluginInfo info, Path file, boolean shipped, InactiveReason reason) {
    return new Plugin(
        info,
        reason.state(),
        Optional.of(reason.reason()),
        reason.details(),
        file,
        shipped,
        Optional.empty(),
        reason.awaitsChoice());
  }

  static PluginInfo renamed(PluginInfo info, String id, Message name) {
    return new PluginInfo(
        id,
        info.kind(),
        info.symbolicName(),
        info.version(),
        name,
        info.vendor(),
        info.sha256(),
        info.signer());
  }
}
