package parlour.api;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a game is called and how it can be played.
 *
 * <pre>{@code
 * GameInfo.of("gems", 2, classic, campaign)
 *     .withOldestRules(1)
 *     .withFeatured("campaign")
 *     .with(DailySetup.from(LocalDate.of(2027, 1, 1), classic.defaults().with("size", 6)))
 * }</pre>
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
 *   <tr><td>{@code action.A.about}<td>Optional: what action A does and costs
 *   <tr><td>{@code art.NAME}<td>Optional: what a text calls the picture NAME
 *   <tr><td>{@code counter.C}<td>The label of counter C
 *   <tr><td>{@code chapter.C}<td>The name of chapter C
 *   <tr><td>{@code lesson.L}<td>The one sentence of lesson L
 *   <tr><td>{@code daily}<td>Optional: one line that says what the daily asks for
 * </table>
 *
 * @param id the game's short name in commands and saves: lower-case letters, digits and hyphens
 * @param rulesVersion the version of the rules, from 1; raise it whenever the rules, the deals or
 *     the state's shape change, and see {@link Engine#upgrade}
 * @param modes at least one; the first is the default of commands and the pipe
 * @param oldestRules see {@link #withOldestRules}; {@code rulesVersion} unless set
 * @param featured the id of the mode that Play opens in the window; the first unless set
 * @param dailies by their first day; before the first, the daily is the first mode's defaults
 */
public record GameInfo(
    String id,
    int rulesVersion,
    List<Mode> modes,
    int oldestRules,
    String featured,
    List<DailySetup> dailies) {
  public GameInfo {
    Ids.require("a game", id);
    if (rulesVersion < 1) {
      throw new IllegalArgumentException("Rules versions start at 1, not " + rulesVersion);
    }
    if (modes.isEmpty()) {
      throw new IllegalArgumentException("A game needs at least one mode");
    }
    modes = Ids.requireDistinct("modes", modes, Mode::id);
    if (oldestRules < 1 || oldestRules > rulesVersion) {
      throw new IllegalArgumentException(
          "The oldest rules are from 1 to " + rulesVersion + ", not " + oldestRules);
    }
    declared(modes, featured);
    dailies = dailies.stream().sorted(Comparator.comparing(DailySetup::firstDay)).toList();
    Ids.requireDistinct("dailies", dailies, daily -> daily.firstDay().toString());
    for (DailySetup daily : dailies) {
      requireDeclared(modes, daily.setups());
    }
    for (Mode mode : modes) {
      requireDeclared(modes, mode.lessons().stream().flatMap(l -> l.setup().stream()).toList());
    }
  }

  /** A game that features its first mode, and declares no daily and no earlier rules. */
  public GameInfo(String id, int rulesVersion, List<Mode> modes) {
    this(
        id, rulesVersion, modes, rulesVersion, modes.isEmpty() ? "" : modes.get(0).id(), List.of());
  }

  /** A game with these modes. */
  public static GameInfo of(String id, int rulesVersion, Mode... modes) {
    return new GameInfo(id, rulesVersion, List.of(modes));
  }

  /**
   * A copy that promises to play every game of the rules versions from {@code version} on exactly
   * as they did, so that their share codes and replays still open. That holds when the later
   * versions only added modes, levels, or options whose default changes nothing.
   *
   * <p>A state that was saved under such a version still goes through {@link Engine#upgrade}, and
   * is read as it is if that gives nothing.
   */
  public GameInfo withOldestRules(int version) {
    return new GameInfo(id, rulesVersion, modes, version, featured, dailies);
  }

  /** A copy whose Play button opens this mode, at the player's next level if it has levels. */
  public GameInfo withFeatured(String mode) {
    return new GameInfo(id, rulesVersion, modes, oldestRules, mode, dailies);
  }

  /** A copy with one more daily. Keep the earlier ones, so that past days stay as they were. */
  public GameInfo with(DailySetup daily) {
    List<DailySetup> more = new ArrayList<>(dailies);
    more.add(daily);
    return new GameInfo(id, rulesVersion, modes, oldestRules, featured, more);
  }

  /** The mode with this id. */
  public Optional<Mode> mode(String id) {
    return modes.stream().filter(mode -> mode.id().equals(id)).findFirst();
  }

  /** The mode that Play opens in the window. */
  public Mode featuredMode() {
    return declared(modes, featured);
  }

  /** Whether games of that rules version are dealt and played as they were. */
  public boolean playsRules(int version) {
    return version >= oldestRules && version <= rulesVersion;
  }

  /** The daily that is declared for a day. */
  public Optional<DailySetup> daily(LocalDate day) {
    return dailies.stream()
        .filter(daily -> !daily.firstDay().isAfter(day))
        .reduce((earlier, later) -> later);
  }

  private static void requireDeclared(List<Mode> modes, List<Setup> setups) {
    for (Setup setup : setups) {
      setup.options().forEach(declared(modes, setup.mode())::requireValue);
    }
  }

  private static Mode declared(List<Mode> modes, String id) {
    return modes.stream()
        .filter(mode -> mode.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("The game declares no mode " + id));
  }
}
