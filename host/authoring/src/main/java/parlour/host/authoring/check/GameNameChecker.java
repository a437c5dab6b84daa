package parlour.host.authoring.check;

import static parlour.host.authoring.check.ThemeChecker.TEXTS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.RoleStyles;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.design.ThemeLimits;
import parlour.host.art.json.JsonCursor;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.text.Message;
import parlour.host.base.text.Spelling;

/**
 * Finds the game ids and art names in a theme that no installed game has. One that is close to a
 * known name is a mistake; any other may be for a game that is not installed, and gets a note.
 *
 * @param artByGame the names of each installed game's art, by its id
 */
public record GameNameChecker(Map<String, Set<String>> artByGame) {
  /** The findings for the names that a theme gives itself. */
  public List<ThemeFinding> check(ThemeDesign design) {
    Set<String> allArt = new TreeSet<>();
    artByGame.values().forEach(allArt::addAll);
    List<ThemeFinding> findings = new ArrayList<>(checkArt("art.", design.roles(), allArt));
    new TreeMap<>(design.games())
        .forEach(
            (game, roles) -> {
              Set<String> art = artByGame.get(game);
              if (art == null) {
                findings.add(unknown("games." + game, "game", game, artByGame.keySet()));
              } else {
                findings.addAll(checkArt("games." + game + ".art.", roles, art));
              }
            });
    return findings;
  }

  private static List<ThemeFinding> checkArt(String prefix, RoleStyles roles, Set<String> known) {
    return new TreeMap<>(roles.art())
        .entrySet().stream()
            .filter(
                art ->
                    !known.contains(art.getKey())
                        && !art.getValue().path().startsWith(ThemeReader.INHERITED))
            .limit(ThemeLimits.ENTRIES)
            .map(art -> unknown(prefix + art.getKey(), "art", art.getKey(), known))
            .toList();
  }

  private static ThemeFinding unknown(String key, String kind, String name, Set<String> known) {
    String shown = JsonCursor.oneLine(name, ThemeLimits.TEXT);
    Optional<String> meant = Spelling.nearest(name, known);
    Message advice =
        meant
            .map(near -> TEXTS.message(kind + ".misspelt", shown, near))
            .orElseGet(() -> TEXTS.message(kind + ".unknown", shown));
    return new ThemeFinding(
        ThemeReader.FILE, JsonCursor.oneLine(key, ThemeLimits.TEXT), advice, meant.isEmpty());
  }
}
