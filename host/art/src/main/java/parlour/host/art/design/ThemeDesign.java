package parlour.host.art.design;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.api.Ink;
import parlour.api.Surface;
import parlour.host.base.text.Message;

/**
 * What a theme gives each role. A look-up tries its entry for the game, then its entry for all.
 *
 * @param backdrop the path of the picture behind everything
 * @param corner the corner radius of tiles, as a share of the shorter side
 * @param sounds paths by role
 * @param roles the entries for all games
 * @param games the entries for single games, by id
 */
public record ThemeDesign(
    Optional<String> backdrop,
    double corner,
    Map<String, String> sounds,
    RoleStyles roles,
    Map<String, RoleStyles> games) {
  /** A design that leaves everything to the host. */
  public static final ThemeDesign EMPTY =
      new ThemeDesign(Optional.empty(), 0.14, Map.of(), RoleStyles.NONE, Map.of());

  public ThemeDesign {
    sounds = Map.copyOf(sounds);
    games = Map.copyOf(games);
  }

  /** The pieces that a game sees, by kind. */
  public List<PieceStyle> pieces(String game) {
    return listed(game, RoleStyles::pieces);
  }

  /** The entry for one kind of piece. */
  public Optional<PieceStyle> piece(String game, int kind) {
    List<PieceStyle> pieces = pieces(game);
    return kind < pieces.size() ? Optional.of(pieces.get(kind)) : Optional.empty();
  }

  /** The ranks that a game sees, from the lowest. */
  public List<SurfaceStyle> ranks(String game) {
    return listed(game, RoleStyles::ranks);
  }

  /** The entry for a surface, with whatever the game's own leaves out taken from that for all. */
  public SurfaceStyle surface(String game, Surface surface) {
    return own(game)
        .surfaces()
        .getOrDefault(surface, SurfaceStyle.BLANK)
        .or(roles.surfaces().getOrDefault(surface, SurfaceStyle.BLANK));
  }

  /** The path of the picture that replaces a game's named art. */
  public Optional<String> art(String game, String name) {
    return Optional.ofNullable(own(game).art().getOrDefault(name, roles.art().get(name)));
  }

  /** The colour that the theme gives an ink, as opaque ARGB. */
  public Optional<Integer> ink(String game, Ink ink) {
    return Optional.ofNullable(own(game).inks().getOrDefault(ink, roles.inks().get(ink)));
  }

  private RoleStyles own(String game) {
    return games.getOrDefault(game, RoleStyles.NONE);
  }

  // A game's list replaces the general one whole: a mixture could show one picture for two kinds.
  private <T> List<T> listed(String game, Function<RoleStyles, List<T>> list) {
    List<T> own = list.apply(own(game));
    return own.isEmpty() ? list.apply(roles) : own;
  }

  /** The entries for all games, or for one. */
  public record RoleStyles(
      Map<Surface, SurfaceStyle> surfaces,
      List<SurfaceStyle> ranks,
      List<PieceStyle> pieces,
      Map<String, String> art,
      Map<Ink, Integer> inks) {
    /** No entries. */
    public static final RoleStyles NONE =
        new RoleStyles(Map.of(), List.of(), List.of(), Map.of(), Map.of());

    public RoleStyles {
      surfaces = Map.copyOf(surfaces);
      ranks = List.copyOf(ranks);
      pieces = List.copyOf(pieces);
      art = Map.copyOf(art);
      inks = Map.copyOf(inks);
    }
  }

  /**
   * A surface or a rank, with its colours as ARGB.
   *
   * @param picture the path of an ornament that covers it
   * @param portrait the path of a picture that is its subject, so that a label makes way for it
   */
  public record SurfaceStyle(
      Optional<Integer> fill,
      Optional<Integer> edge,
      Optional<Integer> text,
      Optional<String> picture,
      Optional<String> portrait) {
    /** A face that leaves everything to the host. */
    public static final SurfaceStyle BLANK =
        new SurfaceStyle(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    SurfaceStyle or(SurfaceStyle other) {
      // An edge and an ink go with their fill, so a new fill does not inherit them.
      SurfaceStyle colours = fill.isPresent() ? BLANK : other;
      return new SurfaceStyle(
          fill.or(colours::fill),
          edge.or(colours::edge),
          text.or(colours::text),
          picture.or(other::picture),
          portrait.or(other::portrait));
    }
  }

  /**
   * A kind of piece.
   *
   * @param picture the path of its picture
   * @param name what it is called
   * @param colour of its sparks, and of its frame or the shape drawn for it
   * @param framed whether a photograph is cut to a shape and framed
   */
  public record PieceStyle(
      Optional<String> picture, Optional<Message> name, Optional<Integer> colour, boolean framed) {
    /** A piece that leaves everything to the host. */
    public static final PieceStyle BLANK =
        new PieceStyle(Optional.empty(), Optional.empty(), Optional.empty(), true);
  }
}
