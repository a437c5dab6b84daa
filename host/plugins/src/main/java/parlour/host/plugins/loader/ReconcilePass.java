package parlour.host.plugins.loader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.InvalidPluginException;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.ScannedFile;

/**
 * One pass of the loader: survey the folders, then settle every plug-in. A round that finds nothing
 * new changes nothing, so it is the answer to every event, whoever caused it.
 */
final class ReconcilePass {
  private static final MessageBundle TEXTS = MessageBundle.beside(ReconcilePass.class);

  private final LoaderContext context;
  private final RevisionActivator activator;
  private final ActiveRevisions revisions;
  private final List<ScannedFile> finds;
  private final Map<String, List<Candidate>> families;
  private final Map<String, Map<Candidate, InactiveReason>> losers = new HashMap<>();

  /** Surveys the folders, and retires what has left them. */
  ReconcilePass(LoaderContext context, RevisionActivator activator, ActiveRevisions revisions) {
    this.context = context;
    this.activator = activator;
    this.revisions = revisions;
    PluginRegistry before = context.ledger().read();
    this.finds = context.folder().scan().stream().map(file -> trueToKind(file, before)).toList();
    RegistrySync sync = new RegistrySync(finds);
    if (context.ledger().wouldChange(sync)) {
      // A survey that another process has overtaken would strike out what that one just wrote.
      context
          .ledger()
          .change(
              registry -> {
                if (context.folder().isUnchangedSinceScan()) {
                  sync.accept(registry);
                }
              });
    }
    this.families = CandidateRanking.of(finds, context.ledger().read(), context.store()::find);
    revisions.all().keySet().stream()
        .filter(key -> !families.containsKey(key))
        .forEach(this::retire);
  }

  void settleThemes() {
    keysOf(PluginKind.THEME).forEach(this::settle);
  }

  /** Settles the libraries, again and again while one's arrival may be what another waits for. */
  void settleLibraries() {
    List<String> keys = keysOf(PluginKind.LIBRARY);
    Map<String, LoadedRevision> before = Map.of();
    for (int pass = 0;
        pass <= keys.size() && !keys.isEmpty() && (pass == 0 || !before.equals(revisions.all()));
        pass++) {
      before = revisions.all();
      keys.forEach(this::settle);
      if (!before.equals(revisions.all())) {
        activator.librariesChanged();
      }
    }
  }

  /** Settles the games, each time taking next one that somebody is waiting for, if there is one. */
  void settleGames(Set<String> wanted) {
    List<String> keys = new ArrayList<>(keysOf(PluginKind.GAME));
    while (!keys.isEmpty()) {
      String next =
          keys.stream().filter(key -> isWanted(key, wanted)).findFirst().orElse(keys.get(0));
      keys.remove(next);
      settle(next);
    }
  }

  /** Clears away what is no longer needed, and gives the list of plug-ins. */
  List<Plugin> finish() {
    PluginRegistry registry = context.ledger().read();
    PluginListBuilder builder = new PluginListBuilder(registry, context.store());
    List<Plugin> lines = new ArrayList<>();
    families.forEach(
        (key, contenders) -> {
          for (Candidate candidate : contenders) {
            InactiveReason reason = losers.getOrDefault(key, Map.of()).get(candidate);
            if (reason == null) {
              revisions.of(key).ifPresent(loaded -> lines.add(builder.active(candidate, loaded)));
            } else if (!candidate.isKept()) {
              lines.add(builder.inactive(candidate, reason));
            }
          }
        });
    for (ScannedFile file : finds) {
      if (file instanceof ScannedFile.Invalid invalid) {
        lines.add(builder.flawed(invalid));
      }
    }
    Set<String> wanted = new RegistrySync(finds).wanted(registry);
    activator.keepOnly(wanted);
    if (!context.ledger().isNewer()) {
      context.store().keepOnly(wanted);
    }
    return PluginListBuilder.sorted(lines);
  }

  /** What was found in the folders. */
  List<ScannedFile> finds() {
    return finds;
  }

  /** A plug-in's contenders, best first. */
  List<Candidate> contenders(String family) {
    return families.getOrDefault(family, List.of());
  }

  private void settle(String key) {
    if (context.bundles().isStopping()) {
      throw new CutShort();
    }
    losers.put(key, activator.settle(key, contenders(key)));
  }

  private void retire(String key) {
    revisions.retire(key);
    activator.librariesChanged();
  }

  private boolean isWanted(String key, Set<String> wanted) {
    String id = context.ledger().read().family(key).id;
    // Before a first run the id is a guess, and a stranger must not get ahead of a shipped game.
    return id != null
        ? wanted.contains(id)
        : contenders(key).get(0).shipped() && wanted.stream().anyMatch(key::endsWith);
  }

  private List<String> keysOf(PluginKind kind) {
    return families.keySet().stream()
        .filter(key -> contenders(key).get(0).jar().metadata().kind() == kind)
        .toList();
  }

  /** An update cannot turn a game into a theme or a library: it would just make the game vanish. */
  private static ScannedFile trueToKind(ScannedFile file, PluginRegistry registry) {
    if (file instanceof ScannedFile.Valid valid) {
      BundleMetadata metadata = valid.jar().metadata();
      String was = registry.family(metadata.symbolicName()).kind;
      if (was != null && !was.equals(metadata.kind().word())) {
        return new ScannedFile.Invalid(
            file.file(),
            file.shipped(),
            new InvalidPluginException(TEXTS.message("no-longer." + was), metadata));
      }
    }
    return file;
  }

  /** The round cannot be trusted to judge: the framework is stopping, or a copy had rotted. */
  static final class CutShort extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
