package parlour.host.core.plugin.loader;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.host.core.event.Notices;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.State;
import parlour.host.core.plugin.store.Find;
import parlour.host.core.plugin.store.Verdict;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;

/** Tells the player of trouble with plug-ins that they would otherwise have to go and look for. */
final class Herald {
  private static final Phrasebook TEXTS = Phrasebook.beside(Herald.class);

  private final Parts parts;
  private final Notices notices;
  private final Set<String> blamedHere;
  private @Nullable Set<List<Object>> known;

  /** {@code blamedHere} holds the revisions that this process's inquest has just disabled. */
  Herald(Parts parts, Notices notices, Set<String> blamedHere) {
    this.parts = parts;
    this.notices = notices;
    this.blamedHere = new HashSet<>(blamedHere);
  }

  /**
   * Announces what is new in a list.
   *
   * @param asked whether it answers a request, whose maker shows the result
   */
  void announce(List<Plugin> plugins, List<Find> finds, boolean asked) {
    Set<Path> unfinished = new HashSet<>();
    for (Find find : finds) {
      if (find instanceof Find.Flawed flawed && flawed.flaw().mayPass()) {
        unfinished.add(find.file());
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
                    plugin.state() == State.REJECTED || plugin.state() == State.WAITING;
                List<Object> trouble =
                    List.of(plugin.file(), plugin.label().sha256(), reason.toString());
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
    String sha256 = plugin.label().sha256();
    Verdict verdict = parts.ledger().read().revision(sha256).verdict;
    boolean isForWindow = verdict != null && verdict.untold() && parts.options().hasWindow();
    if (blamedHere.remove(sha256) || isForWindow) {
      notices.post(TEXTS.message("notice.blamed", plugin.name(), plugin.version(), reason));
    }
    if (verdict != null && isForWindow) {
      parts
          .ledger()
          .change(ledger -> ledger.editRevision(sha256).verdict = verdict.withUntold(false));
    }
  }
}
