package parlour.host.core.plugin.store;

import java.nio.file.Path;
import parlour.host.core.plugin.Label;
import parlour.host.core.plugin.jar.Facts;

/**
 * One revision of a plug-in: the host's own verified copy of it.
 *
 * @param copy where the copy is; its bytes never change
 */
public record Jar(Path copy, String sha256, Facts facts) {
  /** See {@link Facts#label}. */
  public Label label() {
    return facts.label(sha256);
  }
}
