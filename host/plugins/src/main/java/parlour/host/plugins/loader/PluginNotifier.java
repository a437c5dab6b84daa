package parlour.host.plugins.loader;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.host.base.event.Notices;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.store.RecordedFailure;
import parlour.host.plugins.store.ScannedFile;

/** Tells the player of trouble with plug-ins that they would otherwise have to go and look for. */
final class PluginNotifier {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginNotifier.class);

  private final LoaderContext context;
  private final Notices notices;
  private final Set<String> blamedHere;
  private @Nullable Set<List<Object>> known;

  /** {@code blamedHere} holds the revisions that this process's inquest has just disabled. */
  PluginNotifier(LoaderContext context, Notices notices, Set<String> blamedHere) {
    this.context = context;
    this.notices = notices;
    this.blamedHere = new HashSet<>(blamedHere);
  }

  /**
   * Announces what is new in a list.
   *
   * @param asked whether it answers a request, whose maker shows the result
   */
  void announce(List<Plugin> plugins, List<ScannedFile> finds, boolean asked) {
    Set<Path> unfinished = new HashSet<>();
    for (ScannedFile file : finds) {
      if (file instanceof ScannedFile.Invalid invalid && invalid.error().isTemporary()) {
        unfinished.add(file.file());
      }
    }
    Set<List<Object>> troubles = new HashSet<>();
    for (Plugin plugin : plugins) {
      plugin
          .reason()
          .ifPresent(
              reason -> {
                announceBlame(plugin, reason);
                boolean isTrouble =
                    plugin.state() == PluginState.REJECTED || plugin.state() == PluginState.WAITING;
                List<Object> trouble =
                    List.of(plugin.file(), plugin.info().sha256(), reason.toString());
                if (isTrouble
                    && troubles.add(trouble)
                    && !asked
                    && known != null
                    && !known.contains(trouble)
                    && !unfinished.contains(plugin.file())) {
                  notices.post(
                      TEXTS.message(
                          "notice." + plugin.state().word(),
                          String.valueOf(plugin.file().getFileName()),
                          reason),
                      plugin.details());
                }
              });
    }
    known = troubles;
  }

  /** The process that disables a revision says so, and so does the next window. */
  private void announceBlame(Plugin plugin, Message reason) {
    String sha256 = plugin.info().sha256();
    RecordedFailure failure = context.ledger().read().revision(sha256).verdict;
    boolean isForWindow = failure != null && failure.untold() && context.options().hasWindow();
    if (blamedHere.remove(sha256) || isForWindow) {
      notices.post(TEXTS.message("notice.blamed", plugin.name(), plugin.version(), reason));
    }
    if (failure != null && isForWindow) {
      context
          .ledger()
          .change(registry -> registry.editRevision(sha256).verdict = failure.withUntold(false));
    }
  }
}
