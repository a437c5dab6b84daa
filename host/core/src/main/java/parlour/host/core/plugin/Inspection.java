package parlour.host.core.plugin;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that has been read but not installed, to show before the player agrees. None of its code
 * has run.
 *
 * @param replaces the active version of the same plug-in
 */
public record Inspection(Path source, Label label, Optional<Plugin> replaces) {
  /** Whether it holds code, which would run with all of the player's rights. */
  public boolean hasCode() {
    return label.kind() != Kind.THEME;
  }
}
