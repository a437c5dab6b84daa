package parlour.api;

import java.util.List;
import java.util.Optional;

/**
 * What a game is called and how it can be played.
 *
 * <p>Its words come from the bundle's {@code texts.properties}, under these keys:
 *
 * <table>
 *   <caption>Keys that the host looks for</caption>
 *   <tr><th>Key<th>Text
 *   <tr><td>{@code name}, {@code about}<td>The title, and one line for the library's card
 *   <tr><td>{@code rules}<td>How to play; a blank line starts a paragraph
 *   <tr><td>{@code tip}<td>Optional: one line for a player's first game
 *   <tr><td>{@code mode.M}<td>The name of mode M
 *   <tr><td>{@code mode.M.about}, {@code .rules}, {@code .tip}<td>Optional, for that mode
 *   <tr><td>{@code mode.M.score}<td>Optional: what that mode calls its score
 *   <tr><td>{@code mode.M.won}, {@code .lost}, {@code .drawn}<td>Optional: the result's heading
 *   <tr><td>{@code mode.M.level.N}, {@code .tip}<td>Optional: the name and tip of level N
 *   <tr><td>{@code option.O}, {@code option.O.VALUE}<td>The label of option O, and of a choice
 *   <tr><td>{@code action.A}<td>The label of action A
 *   <tr><td>{@code art.NAME}<td>Optional: what a text calls the picture NAME
 *   <tr><td>{@code counter.C}<td>The label of counter C
 * </table>
 *
 * @param id the game's short name in commands and saves: lower-case letters, digits and hyphens
 * @param rulesVersion the version of the rules, from 1; raise it whenever the rules, the deals or
 *     the state's shape change, and see {@link Engine#upgrade}
 * @param modes at least one; the first is the default, and the one of the daily deal
 */
public record GameInfo(String id, int rulesVersion, List<Mode> modes) {
  public GameInfo {
    Ids.require("a game", id);
    if (rulesVersion < 1) {
      throw new IllegalArgumentException("Rules versions start at 1, not " + rulesVersion);
    }
    if (modes.isEmpty()) {
      throw new IllegalArgumentException("A game needs at least one mode");
    }
    modes = Ids.requireDistinct("modes", modes, Mode::id);
  }

  /** A game with these modes. */
  public static GameInfo of(String id, int rulesVersion, Mode... modes) {
    return new GameInfo(id, rulesVersion, List.of(modes));
  }

  /** The mode with this id. */
  public Optional<Mode> mode(String id) {
    return modes.stream().filter(mode -> mode.id().equals(id)).findFirst();
  }
}
