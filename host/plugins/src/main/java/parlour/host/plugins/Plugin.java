package parlour.host.plugins;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.base.text.Message;

/**
 * One line of the list of plug-ins: a file, or a kept copy that plays on in place of a failed
 * update.
 *
 * @param reason why it is not active, as whole sentences; empty when it is
 * @param details a stack trace for the author; usually empty
 * @param file the absolute path of the jar, or of the folder or zip that a theme is made from
 * @param shipped whether it came with Parlour, and so can be disabled but not removed
 * @param previous the version that {@link Plugins#rollBack} would return to
 * @param awaitsChoice whether it is an update that cannot continue a saved game, and waits for
 *     {@link Plugins#updateAnyway} or {@link Plugins#remove}
 * @param rights present for a game
 * @param pack present for a pack
 */
public record Plugin(
    PluginInfo info,
    PluginState state,
    Optional<Message> reason,
    String details,
    Path file,
    boolean shipped,
    Optional<String> previous,
    boolean awaitsChoice,
    Optional<GameRights> rights,
    Optional<PackStatus> pack) {

  /** See {@link PluginInfo#id()}. */
  public String id() {
    return info.id();
  }

  /** Game, theme, pack or library. */
  public PluginKind kind() {
    return info.kind();
  }

  /** The bundle's version. */
  public String version() {
    return info.version();
  }

  /** The id of the game that a pack waits for. */
  public Optional<String> missingGame() {
    return pack.filter(status -> state == PluginState.WAITING).flatMap(PackStatus::game);
  }

  /** The title. */
  public Message name() {
    return info.name();
  }
}
