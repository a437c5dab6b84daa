package parlour.host.art.design;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import parlour.api.Ink;
import parlour.api.Surface;
import parlour.host.media.image.PictureRef;

/** A theme's entries for all games, or for one. */
public record RoleStyles(
    Map<Surface, SurfaceStyle> surfaces,
    List<SurfaceStyle> ranks,
    List<PieceStyle> pieces,
    Map<String, PictureRef> art,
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

  /** The entry for a surface, which may be blank. */
  public SurfaceStyle surface(Surface surface) {
    return surfaces.getOrDefault(surface, SurfaceStyle.BLANK);
  }

  public RoleStyles withSurface(Surface surface, SurfaceStyle style) {
    return new RoleStyles(joined(surfaces, Map.of(surface, style)), ranks, pieces, art, inks);
  }

  public RoleStyles withRanks(List<SurfaceStyle> ranks) {
    return new RoleStyles(surfaces, ranks, pieces, art, inks);
  }

  public RoleStyles withPieces(List<PieceStyle> pieces) {
    return new RoleStyles(surfaces, ranks, pieces, art, inks);
  }

  /** A copy in which a game's art is replaced by a picture, or by none. */
  public RoleStyles withArt(String name, Optional<PictureRef> picture) {
    Map<String, PictureRef> changed = new HashMap<>(art);
    changed.compute(name, (key, old) -> picture.orElse(null));
    return new RoleStyles(surfaces, ranks, pieces, changed, inks);
  }

  /** These entries over others. A list replaces the other whole, or two kinds could be alike. */
  RoleStyles or(RoleStyles other) {
    Map<Surface, SurfaceStyle> both = new HashMap<>(other.surfaces);
    surfaces.forEach((surface, style) -> both.put(surface, style.or(other.surface(surface))));
    return new RoleStyles(
        both,
        ranks.isEmpty() ? other.ranks : ranks,
        pieces.isEmpty() ? other.pieces : pieces,
        joined(other.art, art),
        joined(other.inks, inks));
  }

  RoleStyles mapPictures(UnaryOperator<PictureRef> change) {
    return new RoleStyles(
        mapValues(surfaces, style -> style.mapPictures(change)),
        ranks.stream().map(style -> style.mapPictures(change)).toList(),
        pieces.stream().map(style -> style.mapPicture(change)).toList(),
        mapValues(art, change),
        inks);
  }

  static <K, V> Map<K, V> joined(Map<K, V> under, Map<K, V> over) {
    Map<K, V> both = new HashMap<>(under);
    both.putAll(over);
    return both;
  }

  static <K, V> Map<K, V> mapValues(Map<K, V> map, UnaryOperator<V> change) {
    Map<K, V> changed = new HashMap<>(map);
    changed.replaceAll((key, value) -> change.apply(value));
    return changed;
  }
}
