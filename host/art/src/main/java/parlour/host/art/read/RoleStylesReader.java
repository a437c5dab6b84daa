package parlour.host.art.read;

import static parlour.host.art.read.ThemeReader.TEXTS;

import com.google.gson.JsonObject;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import parlour.api.Ink;
import parlour.api.Surface;
import parlour.host.art.design.PieceStyle;
import parlour.host.art.design.RoleStyles;
import parlour.host.art.design.SurfaceStyle;
import parlour.host.art.design.ThemeLimits;
import parlour.host.art.json.JsonCursor;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.PictureRef;

/** Reads the surfaces, ranks, pieces, art and inks of a theme, for all games or for one. */
final class RoleStylesReader {
  static final List<String> KEYS = List.of("surfaces", "ranks", "pieces", "art", "inks");
  static final List<String> SURFACES = JsonCursor.words(Surface.class);
  static final List<String> INKS = JsonCursor.words(Ink.class);
  static final List<String> FACE_KEYS = List.of("fill", "edge", "text", "picture", "portrait");
  static final List<String> PIECE_KEYS = List.of("picture", "name", "colour", "frame");

  private final PictureRefReader pictures;

  RoleStylesReader(PictureRefReader pictures) {
    this.pictures = pictures;
  }

  RoleStyles read(Function<String, JsonCursor> fields) {
    Map<Surface, SurfaceStyle> surfaces = new EnumMap<>(Surface.class);
    Function<String, JsonCursor> bySurface = fields.apply("surfaces").fields(SURFACES);
    for (Surface surface : Surface.values()) {
      surfaces.put(surface, face(bySurface.apply(JsonCursor.word(surface))));
    }
    surfaces.values().removeIf(SurfaceStyle.BLANK::equals);
    List<SurfaceStyle> ranks =
        fields.apply("ranks").items(ThemeLimits.ENTRIES).stream().map(this::face).toList();
    Set<PictureRef> taken = new HashSet<>();
    List<PieceStyle> pieces =
        fields.apply("pieces").items(ThemeLimits.ENTRIES).stream()
            .map(cursor -> piece(cursor, taken))
            .toList();
    Map<String, PictureRef> art = new HashMap<>();
    fields
        .apply("art")
        .members()
        .forEach(
            (name, cursor) ->
                pictures
                    .read(cursor, false)
                    .ifPresent(picture -> art.put(name.toLowerCase(Locale.ROOT), picture)));
    Map<Ink, Integer> inks = new EnumMap<>(Ink.class);
    Function<String, JsonCursor> byInk = fields.apply("inks").fields(INKS);
    for (Ink ink : Ink.values()) {
      ThemeValues.opaqueColour(byInk.apply(JsonCursor.word(ink)))
          .ifPresent(colour -> inks.put(ink, colour));
    }
    return new RoleStyles(surfaces, ranks, pieces, art, inks);
  }

  private SurfaceStyle face(JsonCursor cursor) {
    if (cursor.value().isJsonPrimitive()) {
      return ThemeValues.colour(cursor)
          .map(SurfaceStyle.BLANK::withFill)
          .orElse(SurfaceStyle.BLANK);
    }
    Function<String, JsonCursor> fields = cursor.fields(FACE_KEYS);
    Optional<Integer> fill = ThemeValues.colour(fields.apply("fill"));
    Optional<Integer> text = ThemeValues.opaqueColour(fields.apply("text"));
    // What a translucent fill comes to depends on the board, so the painter adjusts its ink.
    if (text.isPresent() && fill.isPresent() && Colours.alpha(fill.get()) == 255) {
      int legible = Colours.legible(text.get(), Colours.LARGE_CONTRAST, fill.get());
      if (legible != text.get()) {
        PaletteReader.weak(
            fields.apply("text"), text.get(), fill.get(), Colours.LARGE_CONTRAST, legible);
      }
    }
    return new SurfaceStyle(
        fill,
        ThemeValues.colour(fields.apply("edge")),
        text,
        pictures.read(fields.apply("picture"), false),
        pictures.read(fields.apply("portrait"), true));
  }

  /** A faulty entry keeps its place, so that the kinds after it keep their pictures. */
  private PieceStyle piece(JsonCursor cursor, Set<PictureRef> taken) {
    if (cursor.value().isJsonPrimitive()
        || (cursor.value() instanceof JsonObject object && object.has("file"))) {
      return new PieceStyle(ownPicture(cursor, taken), Optional.empty(), Optional.empty(), true);
    }
    Function<String, JsonCursor> fields = cursor.fields(PIECE_KEYS);
    Optional<PictureRef> picture = ownPicture(fields.apply("picture"), taken);
    boolean lost = picture.isEmpty() && fields.apply("picture").isPresent();
    return new PieceStyle(
        picture,
        ThemeValues.words(fields.apply("name")).filter(name -> !lost),
        ThemeValues.opaqueColour(fields.apply("colour")),
        fields.apply("frame").truth().orElse(true));
  }

  private Optional<PictureRef> ownPicture(JsonCursor cursor, Set<PictureRef> taken) {
    Optional<PictureRef> picture = pictures.read(cursor, true);
    if (picture.isPresent() && !taken.add(picture.get())) {
      cursor.fault(TEXTS.message("piece.repeated", picture.get().address()));
      return Optional.empty();
    }
    return picture;
  }
}
