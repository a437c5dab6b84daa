package parlour.host.plugins;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that has been read but not installed, to show before the player agrees. None of its code
 * has run.
 *
 * @param replaces the active version of the same plug-in
 */
public record InspectedPlugin(Path source, PluginInfo info, Optional<Plugin> replaces) {
  /** Whether it holds code, which would run with all of the player's rights. */
  public boolean hasCode() {
    return info.kind() != PluginKind.THEME;
  }
}
