package parlour.host.art.design;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import parlour.api.Ink;
import parlour.api.Surface;
import parlour.host.media.image.PictureRef;

/**
 * What a theme gives each role. A look-up tries its entry for the game, then its entry for all.
 *
 * @param backdrop the picture behind everything
 * @param scrim how far the backdrop is faded towards the background colour, from 0 to 1
 * @param corner the corner radius of tiles, as a share of the shorter side
 * @param sounds paths by role, or {@link #SILENCE}; a role that is left out sounds as by default
 * @param roles the entries for all games
 * @param games the entries for single games, by id
 */
public record ThemeDesign(
    Optional<PictureRef> backdrop,
    double scrim,
    double corner,
    Map<String, String> sounds,
    RoleStyles roles,
    Map<String, RoleStyles> games) {
  /** A design that leaves everything to the host. */
  public static final ThemeDesign EMPTY =
      new ThemeDesign(Optional.empty(), 0, 0.14, Map.of(), RoleStyles.NONE, Map.of());

  /** In place of a sound's path: no sound. */
  public static final String SILENCE = "";

  public ThemeDesign {
    sounds = Map.copyOf(sounds);
    games = Map.copyOf(games);
  }

  /** The pieces that a game sees, by kind. */
  public List<PieceStyle> pieces(String game) {
    return own(game).pieces().isEmpty() ? roles.pieces() : own(game).pieces();
  }

  /** The entry for one kind of piece. */
  public Optional<PieceStyle> piece(String game, int kind) {
    List<PieceStyle> pieces = pieces(game);
    return kind < pieces.size() ? Optional.of(pieces.get(kind)) : Optional.empty();
  }

  /** The ranks that a game sees, from the lowest. */
  public List<SurfaceStyle> ranks(String game) {
    return own(game).ranks().isEmpty() ? roles.ranks() : own(game).ranks();
  }

  /** The entry for a surface, with whatever the game's own leaves out taken from that for all. */
  public SurfaceStyle surface(String game, Surface surface) {
    return own(game).surface(surface).or(roles.surface(surface));
  }

  /** The picture that replaces a game's named art. */
  public Optional<PictureRef> art(String game, String name) {
    return Optional.ofNullable(own(game).art().getOrDefault(name, roles.art().get(name)));
  }

  /** The colour that the theme gives an ink, as opaque ARGB. */
  public Optional<Integer> ink(String game, Ink ink) {
    return Optional.ofNullable(own(game).inks().getOrDefault(ink, roles.inks().get(ink)));
  }

  public ThemeDesign withBackdrop(Optional<PictureRef> backdrop, double scrim) {
    return new ThemeDesign(backdrop, scrim, corner, sounds, roles, games);
  }

  public ThemeDesign withSound(String role, String path) {
    return new ThemeDesign(
        backdrop, scrim, corner, RoleStyles.joined(sounds, Map.of(role, path)), roles, games);
  }

  /** A copy with the entries for all games changed. */
  public ThemeDesign withRoles(UnaryOperator<RoleStyles> change) {
    return new ThemeDesign(backdrop, scrim, corner, sounds, change.apply(roles), games);
  }

  /** A copy with the entries for one game changed. */
  public ThemeDesign withGame(String game, UnaryOperator<RoleStyles> change) {
    return new ThemeDesign(
        backdrop,
        scrim,
        corner,
        sounds,
        roles,
        RoleStyles.joined(games, Map.of(game, change.apply(own(game)))));
  }

  /** A copy with the entries for each single game changed. */
  public ThemeDesign withEachGame(UnaryOperator<RoleStyles> change) {
    return new ThemeDesign(
        backdrop, scrim, corner, sounds, roles, RoleStyles.mapValues(games, change));
  }

  /**
   * This design with the roles and sounds that it leaves out taken from a parent. Its entries for
   * all games come before the parent's for one, or its pictures would not show in that game.
   */
  public ThemeDesign extending(ThemeDesign parent) {
    Map<String, RoleStyles> byGame = new HashMap<>(games);
    parent.games.forEach((game, inherited) -> byGame.put(game, own(game).or(roles.or(inherited))));
    return new ThemeDesign(
        backdrop,
        scrim,
        corner,
        RoleStyles.joined(parent.sounds, sounds),
        roles.or(parent.roles),
        byGame);
  }

  /** A copy with every picture changed. */
  public ThemeDesign mapPictures(UnaryOperator<PictureRef> change) {
    return withBackdrop(backdrop.map(change), scrim)
        .withRoles(all -> all.mapPictures(change))
        .withEachGame(one -> one.mapPictures(change));
  }

  /** A copy with the path of every picture and sound changed. */
  public ThemeDesign mapPaths(UnaryOperator<String> change) {
    Map<String, String> moved =
        RoleStyles.mapValues(sounds, path -> path.equals(SILENCE) ? path : change.apply(path));
    return new ThemeDesign(backdrop, scrim, corner, moved, roles, games)
        .mapPictures(picture -> picture.withPath(change.apply(picture.path())));
  }

  /** The paths of its pictures and sounds, sorted. */
  public Set<String> paths() {
    Set<String> paths = new TreeSet<>();
    ThemeDesign unused =
        mapPaths(
            path -> {
              paths.add(path);
              return path;
            });
    return paths;
  }

  private RoleStyles own(String game) {
    return games.getOrDefault(game, RoleStyles.NONE);
  }
}
