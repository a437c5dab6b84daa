package parlour.host.authoring.write;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import parlour.api.Box;
import parlour.host.art.Palette;
import parlour.host.art.Theme;
import parlour.host.art.design.PieceStyle;
import parlour.host.art.design.RoleStyles;
import parlour.host.art.design.SurfaceStyle;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.json.JsonCursor;
import parlour.host.art.read.PaletteReader;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.PictureRef;
import parlour.host.media.image.PictureRef.Scaling;

/** Writes a theme as the {@code theme.json} that a person would, leaving out every default. */
public final class ThemeWriter {
  private ThemeWriter() {}

  /** The whole file. It builds on no other theme. */
  public static JsonObject write(String id, Theme theme) {
    JsonObject json = new JsonObject();
    json.addProperty("format", ThemeReader.FORMAT);
    json.addProperty("id", id);
    put(json, "name", words(theme.name()));
    put(json, "about", words(theme.about()));
    put(json, "author", new JsonPrimitive(theme.credit().author()));
    put(json, "license", new JsonPrimitive(theme.credit().license()));
    put(json, "homepage", new JsonPrimitive(theme.credit().homepage()));
    json.asMap().putAll(appearance(theme.palette(), theme.design()).asMap());
    put(
        json,
        "sounds",
        object(
            theme.design().sounds(),
            role -> role,
            path ->
                path.equals(ThemeDesign.SILENCE)
                    ? new JsonPrimitive(false)
                    : new JsonPrimitive(path)));
    return json;
  }

  /** The keys that decide what is painted. */
  public static JsonObject appearance(Palette palette, ThemeDesign design) {
    JsonObject json = new JsonObject();
    JsonObject colours = new JsonObject();
    PaletteReader.colours(palette).forEach((key, colour) -> colours.add(key, colour(colour)));
    json.add("palette", colours);
    design.backdrop().ifPresent(picture -> json.add("backdrop", picture(picture, false)));
    if (design.scrim() > 0) {
      json.add("scrim", number(design.scrim()));
    }
    json.add("corner", number(design.corner()));
    json.asMap().putAll(roles(design.roles()).asMap());
    put(json, "games", object(design.games(), game -> game, ThemeWriter::roles));
    return json;
  }

  private static JsonObject roles(RoleStyles roles) {
    JsonObject json = new JsonObject();
    put(json, "surfaces", object(roles.surfaces(), JsonCursor::word, ThemeWriter::face));
    put(json, "inks", object(roles.inks(), JsonCursor::word, ThemeWriter::colour));
    put(json, "ranks", array(roles.ranks().stream().map(ThemeWriter::face)));
    put(json, "pieces", array(roles.pieces().stream().map(ThemeWriter::piece)));
    put(json, "art", object(roles.art(), name -> name, picture -> picture(picture, false)));
    return json;
  }

  private static JsonObject face(SurfaceStyle style) {
    JsonObject json = new JsonObject();
    style.fill().ifPresent(colour -> json.add("fill", colour(colour)));
    style.edge().ifPresent(colour -> json.add("edge", colour(colour)));
    style.text().ifPresent(colour -> json.add("text", colour(colour)));
    style.picture().ifPresent(picture -> json.add("picture", picture(picture, false)));
    style.portrait().ifPresent(picture -> json.add("portrait", picture(picture, true)));
    return json;
  }

  private static JsonObject piece(PieceStyle style) {
    JsonObject json = new JsonObject();
    style.picture().ifPresent(picture -> json.add("picture", picture(picture, true)));
    style.name().ifPresent(name -> put(json, "name", words(name)));
    style.colour().ifPresent(colour -> json.add("colour", colour(colour)));
    if (!style.framed()) {
      json.addProperty("frame", false);
    }
    return json;
  }

  private static JsonElement picture(PictureRef picture, boolean subject) {
    JsonObject json = new JsonObject();
    json.addProperty("file", picture.address());
    Box crop = picture.crop();
    if (!crop.equals(Box.UNIT)) {
      json.add(
          "crop",
          array(
              Stream.of(crop.x(), crop.y(), crop.width(), crop.height()).map(ThemeWriter::number)));
    }
    if (picture.trim() != subject) {
      json.addProperty("trim", picture.trim());
    }
    if (picture.whole()) {
      json.addProperty("whole", true);
    }
    if (picture.scaling() != Scaling.AUTO) {
      json.addProperty("scaling", JsonCursor.word(picture.scaling()));
    }
    picture.outline().ifPresent(colour -> json.add("outline", colour(colour)));
    return json.size() == 1 ? json.get("file") : json;
  }

  private static JsonElement words(Message message) {
    JsonObject byLanguage = new JsonObject();
    for (Language language : Language.values()) {
      byLanguage.addProperty(language.code(), message.in(language));
    }
    return Set.copyOf(byLanguage.asMap().values()).size() > 1
        ? byLanguage
        : new JsonPrimitive(message.in(Language.ENGLISH));
  }

  private static JsonElement colour(int argb) {
    String opacity = HexFormat.of().withUpperCase().toHexDigits((byte) Colours.alpha(argb));
    return new JsonPrimitive(Colours.hex(argb) + (Colours.alpha(argb) == 255 ? "" : opacity));
  }

  private static JsonElement number(double value) {
    return new JsonPrimitive(
        BigDecimal.valueOf(value).setScale(5, RoundingMode.HALF_EVEN).stripTrailingZeros());
  }

  private static JsonArray array(Stream<? extends JsonElement> items) {
    JsonArray array = new JsonArray();
    items.forEachOrdered(array::add);
    return array;
  }

  /** Sorted, so that the same theme gives the same bytes. */
  private static <K, V> JsonObject object(
      Map<K, V> map, Function<K, String> key, Function<V, JsonElement> value) {
    JsonObject json = new JsonObject();
    new TreeMap<>(map).forEach((name, member) -> put(json, key.apply(name), value.apply(member)));
    return json;
  }

  private static void put(JsonObject json, String key, JsonElement value) {
    if (!List.of(new JsonObject(), new JsonArray(), new JsonPrimitive("")).contains(value)) {
      json.add(key, value);
    }
  }
}
