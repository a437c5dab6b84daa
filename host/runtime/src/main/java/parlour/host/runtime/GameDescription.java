package parlour.host.runtime;

import java.util.List;
import java.util.Optional;
import parlour.api.Animations;
import parlour.api.GameInfo;

/**
 * What a game declares and offers. It is asked once, when the game is loaded.
 *
 * @param resourceFolder the folder of the game's component in its bundle, ending in a slash
 * @param hasSolver whether its advisor can prove a position winnable or lost
 * @param hasNotation whether a position can be typed
 * @param hasPreviewer whether it draws moves that are about to be made
 * @param hasSolutionNotation whether its moves can be copied and pasted as text
 * @param packFormat the level files that it reads
 */
public record GameDescription(
    GameInfo info,
    Animations animations,
    String resourceFolder,
    boolean hasSolver,
    boolean hasNotation,
    boolean hasPreviewer,
    boolean hasSolutionNotation,
    Optional<PackFormat> packFormat) {

  /**
   * The level packs that a game reads.
   *
   * @param mode the id of the mode that they are played in
   * @param extensions the file types, in lower case and with no dot
   */
  public record PackFormat(String mode, List<String> extensions) {}
}
