package parlour.host.plugins.loader;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.plan.InactiveReason;
import parlour.host.plugins.store.ScannedFile;

/**
 * Posts a notice when a plug-in is newly rejected or waiting, and nobody who asked for it will show
 * that.
 */
final class PluginNotifier {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginNotifier.class);

  private final Notices notices;
  private final List<String> muted = new CopyOnWriteArrayList<>();

  /** The families that have been pending since the first pass; null before it. */
  private @Nullable Set<String> starting;

  private Set<Problem> known = Set.of();

  PluginNotifier(Notices notices) {
    this.notices = notices;
  }

  /** Keeps quiet about a family, from any thread, while a command changes it. */
  Registration mute(String family) {
    muted.add(family);
    return () -> muted.remove(family);
  }

  /** Announces what is new since the last call. What was so at the start is not news. */
  void announce(PluginSnapshot snapshot) {
    Set<Path> unfinished =
        snapshot.plan().invalid().stream()
            .filter(file -> file.error().isTemporary())
            .map(ScannedFile::file)
            .collect(Collectors.toSet());
    Set<Problem> problems = new HashSet<>();
    for (Plugin plugin : snapshot.plugins()) {
      Message reason = plugin.reason().orElse(InactiveReason.STARTING.reason());
      if ((plugin.state() == PluginState.REJECTED || plugin.state() == PluginState.WAITING)
          && !reason.equals(InactiveReason.STARTING.reason())) {
        Problem problem = new Problem(plugin.file(), plugin.info().sha256(), reason.toString());
        problems.add(problem);
        if (!known.contains(problem)
            && !unfinished.contains(plugin.file())
            && !isQuiet(plugin.info().family())) {
          notices.post(
              TEXTS.message(
                  "notice." + plugin.state().word(),
                  String.valueOf(plugin.file().getFileName()),
                  reason),
              plugin.details());
        }
      }
    }
    known = problems;
    starting = starting == null ? new HashSet<>(snapshot.pending()) : starting;
    starting.retainAll(snapshot.pending());
  }

  private boolean isQuiet(String family) {
    return starting == null || starting.contains(family) || muted.contains(family);
  }

  private record Problem(Path file, String sha256, String reason) {}
}
