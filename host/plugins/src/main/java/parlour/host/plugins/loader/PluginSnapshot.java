package parlour.host.plugins.loader;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.plan.ActivationPlan;
import parlour.host.plugins.store.ScannedFile;

/**
 * The state of the plug-ins after one pass.
 *
 * @param files what the last scan found
 * @param pending the families that are still being started or stopped
 */
record PluginSnapshot(
    List<ScannedFile> files, ActivationPlan plan, List<Plugin> plugins, Set<String> pending) {
  static final PluginSnapshot EMPTY =
      new PluginSnapshot(List.of(), ActivationPlan.EMPTY, List.of(), Set.of());

  boolean isSettled() {
    return pending.isEmpty();
  }

  /** The lines of one plug-in. */
  Stream<Plugin> linesOf(String family) {
    return plugins.stream().filter(line -> line.info().family().equals(family));
  }
}
