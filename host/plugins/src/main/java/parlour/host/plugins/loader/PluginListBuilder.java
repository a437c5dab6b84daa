package parlour.host.plugins.loader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import parlour.host.base.text.Message;
import parlour.host.plugins.GameRights;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PackStatus;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.plan.ActivationPlan;
import parlour.host.plugins.plan.Candidate;
import parlour.host.plugins.plan.InactiveReason;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.ScannedFile;

/** Builds the lines of the list of plug-ins. */
record PluginListBuilder(
    PluginRegistry registry, JarStore store, Function<GameTrust, GameRights> rights) {
  private static final List<PluginState> BEST_FIRST =
      List.of(
          PluginState.ACTIVE,
          PluginState.WAITING,
          PluginState.DISABLED,
          PluginState.REJECTED,
          PluginState.SUPERSEDED);

  /** The list, in the order that {@link Plugins#all} promises. */
  List<Plugin> build(ActivationPlan plan, ActiveRevisions active) {
    List<Plugin> lines = new ArrayList<>();
    Set<String> listedAsActive = new HashSet<>();
    for (ActivationPlan.Entry entry : plan.entries()) {
      Candidate candidate = entry.candidate();
      Optional<LoadedRevision> running =
          active
              .of(candidate.family())
              .filter(loaded -> loaded.info().sha256().equals(candidate.sha256()));
      // The old revision stays active while its update is being tried.
      boolean isNotRuledOut =
          entry.reason().filter(reason -> reason.state() != PluginState.SUPERSEDED).isEmpty();
      if (running.isPresent() && isNotRuledOut && listedAsActive.add(candidate.sha256())) {
        lines.add(active(entry, running.get().info(), running));
      } else if (entry.reason().isEmpty() && candidate.jar().kind() == PluginKind.LIBRARY) {
        lines.add(active(entry, candidate.jar().info(), Optional.empty()));
      } else if (!candidate.isKept() || entry.reason().isEmpty()) {
        lines.add(
            inactive(
                info(candidate),
                candidate.file(),
                candidate.shipped(),
                entry.reason().orElse(InactiveReason.STARTING),
                entry.trust()));
      }
    }
    plan.invalid()
        .forEach(
            file ->
                lines.add(
                    inactive(
                        info(file),
                        file.file(),
                        file.shipped(),
                        InactiveReason.of(file.error()),
                        GameTrust.NONE)));
    lines.sort(
        Comparator.comparing(Plugin::kind)
            .thenComparing(Plugin::id)
            .thenComparing(line -> BEST_FIRST.indexOf(line.state())));
    return List.copyOf(lines);
  }

  /** A bundle's info, with the id and title that the plug-in had when its code last ran. */
  PluginInfo info(BundleMetadata metadata, String sha256) {
    PluginRegistry.Family family = registry.family(metadata.family());
    PluginInfo info = metadata.info(sha256);
    if (metadata.kind() == PluginKind.GAME && family.id != null && family.name != null) {
      return info.named(family.id, Message.translated(family.name));
    }
    String claimed = registry.revision(sha256).claimedId;
    return claimed == null ? info : info.named(claimed, info.name());
  }

  private PluginInfo info(Candidate candidate) {
    PluginInfo info = info(candidate.jar().metadata(), candidate.sha256());
    return candidate
        .shippedId()
        .filter(id -> info.id().equals(info.symbolicName()))
        .map(id -> info.named(id, info.name()))
        .orElse(info);
  }

  private PluginInfo info(ScannedFile.Invalid file) {
    String name = String.valueOf(file.file().getFileName());
    return file.metadata()
        .map(metadata -> info(metadata, ""))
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
  }

  private Plugin active(
      ActivationPlan.Entry entry, PluginInfo info, Optional<LoadedRevision> running) {
    Candidate candidate = entry.candidate();
    // While a change of trust is under way, the line tells what is still in force.
    GameTrust trust =
        running
            .map(loaded -> loaded.activation().trust())
            .filter(old -> old.isRevocable() != entry.trust().isRevocable())
            .orElse(entry.trust());

    Optional<String> previous =
        Optional.ofNullable(registry.family(candidate.family()).previous)
            .filter(sha256 -> !sha256.equals(candidate.sha256()))
            .flatMap(store::find)
            .map(jar -> jar.metadata().version());
    return new Plugin(
        info,
        PluginState.ACTIVE,
        Optional.empty(),
        "",
        candidate.file(),
        candidate.shipped(),
        previous,
        false,
        rightsOf(info, trust),
        running.map(loaded -> loaded instanceof LoadedRevision.OfPack pack ? pack.status() : null));
  }

  private Plugin inactive(
      PluginInfo info, Path file, boolean shipped, InactiveReason why, GameTrust trust) {
    Optional<PackStatus> pack =
        info.kind() == PluginKind.PACK
            ? Optional.of(
                new PackStatus(
                    Optional.ofNullable(registry.family(info.family()).game)
                        .filter(game -> !why.equals(InactiveReason.STARTING)),
                    0,
                    List.of()))
            : Optional.empty();
    return new Plugin(
        info,
        why.state(),
        Optional.of(why.reason()),
        why.details(),
        file,
        shipped,
        Optional.empty(),
        why.awaitsChoice(),
        rightsOf(info, trust),
        pack);
  }

  private Optional<GameRights> rightsOf(PluginInfo info, GameTrust trust) {
    return info.kind() == PluginKind.GAME ? Optional.of(rights.apply(trust)) : Optional.empty();
  }
}
