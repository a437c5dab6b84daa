package parlour.host.plugins;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that has been read but not installed, to show before the player agrees. None of its code
 * has run.
 *
 * @param replaces the active version of the same plug-in
 * @param rights what its code would be able to do, for a game or a library
 * @param game for a pack, the id of its game; if empty, the game is found from the file
 */
public record InspectedPlugin(
    Path source,
    PluginInfo info,
    Optional<Plugin> replaces,
    Optional<GameRights> rights,
    Optional<String> game) {

  /** Whether it holds code that is not Parlour's own, so that the player should be asked first. */
  public boolean hasOutsideCode() {
    return rights.filter(each -> each.trust() != GameTrust.OWN).isPresent();
  }

  /** The same pack, for a game that the player or a catalogue named. */
  public InspectedPlugin forGame(String id) {
    return new InspectedPlugin(
        source, info, replaces, rights, Optional.of(PluginLookup.normalise(id)));
  }
}
