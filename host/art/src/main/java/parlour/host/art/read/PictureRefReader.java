package parlour.host.art.read;

import static parlour.host.art.read.ThemeReader.TEXTS;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.api.Box;
import parlour.host.art.design.ThemeLimits;
import parlour.host.art.json.JsonCursor;
import parlour.host.media.image.PictureRef;
import parlour.host.media.image.PictureRef.Scaling;

/** Reads the places in {@code theme.json} that name a picture, and remembers each. */
final class PictureRefReader {
  static final List<String> KEYS =
      List.of("file", "crop", "grid", "cell", "trim", "whole", "scaling", "outline");

  private static final int MAX_GRID = 256;

  private final ThemePathResolver paths;
  private final boolean automatic;
  private final Map<PictureRef, String> pictures = new LinkedHashMap<>();

  /** If {@code automatic}, pieces are trimmed and pixel art is detected; format 1 does neither. */
  PictureRefReader(ThemePathResolver paths, boolean automatic) {
    this.paths = paths;
    this.automatic = automatic;
  }

  /** Each picture so far, with the first key that named it. */
  Map<PictureRef, String> pictures() {
    return pictures;
  }

  /** A picture; a {@code subject} is a piece or a portrait, whose margins are usually unwanted. */
  Optional<PictureRef> read(JsonCursor cursor, boolean subject) {
    Optional<PictureRef> picture =
        cursor.value().isJsonObject() ? detailed(cursor, subject) : file(cursor, subject);
    picture.ifPresent(found -> pictures.putIfAbsent(found, cursor.path()));
    return picture;
  }

  private Optional<PictureRef> file(JsonCursor cursor, boolean subject) {
    String written = cursor.string().orElse("");
    int hash = paths.has(written) ? -1 : written.lastIndexOf('#');
    return paths
        .resolve(cursor, hash < 0 ? written : written.substring(0, hash))
        .map(
            path ->
                PictureRef.of(path)
                    .withTrim(automatic && subject)
                    .withScaling(automatic ? Scaling.AUTO : Scaling.SMOOTH))
        .map(picture -> hash < 0 ? picture : picture.withElement(written.substring(hash + 1)));
  }

  private Optional<PictureRef> detailed(JsonCursor cursor, boolean subject) {
    Function<String, JsonCursor> fields = cursor.fields(KEYS);
    if (!fields.apply("file").isPresent()) {
      cursor.fault(TEXTS.message("picture.no-file"));
    }
    return file(fields.apply("file"), subject)
        .map(
            picture ->
                cropped(picture, fields)
                    .withTrim(fields.apply("trim").truth().orElse(picture.trim()))
                    .withWhole(fields.apply("whole").truth().orElse(false))
                    .withScaling(fields.apply("scaling").choice(Scaling.class).orElse(Scaling.AUTO))
                    .withOutline(ThemeValues.opaqueColour(fields.apply("outline"))));
  }

  private static PictureRef cropped(PictureRef picture, Function<String, JsonCursor> fields) {
    List<Double> crop = numbers(fields.apply("crop"), 4, 0, 1, "expected.crop");
    List<Double> grid = numbers(fields.apply("grid"), 2, 1, MAX_GRID, "expected.grid");
    if (!grid.isEmpty()) {
      int columns = grid.get(0).intValue();
      int rows = grid.get(1).intValue();
      return picture.withCell(
          columns, rows, fields.apply("cell").number(1, columns * rows).orElse(1.0).intValue() - 1);
    } else if (fields.apply("cell").isPresent() && !fields.apply("grid").isPresent()) {
      fields.apply("cell").fault(TEXTS.message("picture.no-grid"));
    }
    return crop.isEmpty()
        ? picture
        : picture.withCrop(
            new Box(
                crop.get(0),
                crop.get(1),
                Math.max(1e-4, crop.get(2)),
                Math.max(1e-4, crop.get(3))));
  }

  /** Exactly so many numbers, or none. */
  private static List<Double> numbers(
      JsonCursor cursor, int count, int min, int max, String advice) {
    List<JsonCursor> items = cursor.items(ThemeLimits.ENTRIES);
    if (cursor.isPresent() && items.size() != count) {
      cursor.fault(TEXTS.message(advice, cursor.quoted()));
      return List.of();
    }
    List<Double> numbers = items.stream().flatMap(item -> item.number(min, max).stream()).toList();
    return numbers.size() == count ? numbers : List.of();
  }
}
