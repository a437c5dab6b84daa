package parlour.host.art.read;

import static parlour.host.art.read.ThemeReader.TEXTS;
import static parlour.host.media.colour.Colours.BLACK;
import static parlour.host.media.colour.Colours.TEXT_CONTRAST;
import static parlour.host.media.colour.Colours.WHITE;
import static parlour.host.media.colour.Colours.mix;

import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.host.art.Palette;
import parlour.host.art.json.JsonCursor;
import parlour.host.art.json.JsonFaults;
import parlour.host.media.colour.Colours;

/**
 * Reads a palette, deriving what is left out from what is given. A colour too weak to read is
 * strengthened, or a theme could hide the very screen on which it is taken off again.
 */
public final class PaletteReader {
  static final List<String> KEYS =
      List.of(
          "background", "panel", "text", "muted", "accent", "onAccent", "outline", "good", "bad");

  private final Function<String, JsonCursor> fields;

  private final Map<String, Integer> inherited = new HashMap<>();

  private PaletteReader(JsonCursor cursor) {
    this.fields = cursor.fields(KEYS);
  }

  /** A palette's colours by their keys. */
  public static Map<String, Integer> colours(Palette palette) {
    int[] values = {
      palette.background(),
      palette.panel(),
      palette.text(),
      palette.muted(),
      palette.accent(),
      palette.onAccent(),
      palette.outline(),
      palette.good(),
      palette.bad()
    };
    Map<String, Integer> colours = new LinkedHashMap<>();
    KEYS.forEach(key -> colours.put(key, values[colours.size()]));
    return colours;
  }

  /** The palette that some colours, by their keys, come to over those of a parent. */
  public static Palette derive(Map<String, Integer> given, Optional<Palette> parent) {
    JsonObject json = new JsonObject();
    given.forEach((key, colour) -> json.addProperty(key, Colours.hex(colour)));
    return read(new JsonCursor(json, "", new JsonFaults()), parent);
  }

  static Palette read(JsonCursor cursor, Optional<Palette> parent) {
    return cursor.isPresent()
        ? new PaletteReader(cursor).read(parent)
        : parent.orElse(Palette.PLAIN);
  }

  private Palette read(Optional<Palette> parent) {
    Palette plain = Palette.PLAIN;
    int background = given("background", WHITE).orElse(parent.orElse(plain).background());
    boolean dark = Colours.isDark(background);
    // A dark parent's other colours are of no use on a light background, nor the other way round.
    parent
        .filter(palette -> palette.isDark() == dark)
        .map(PaletteReader::colours)
        .ifPresent(inherited::putAll);
    int panel = panel(background);
    int text = ink("text", mix(background, dark ? WHITE : BLACK, 0.88), background, panel);
    int accent = ink("accent", dark ? 0xFF8FB0FF : plain.accent(), panel);
    return new Palette(
        background,
        panel,
        text,
        ink("muted", mix(text, background, 0.32), background, panel),
        accent,
        ink("onAccent", Colours.isDark(accent) ? WHITE : mix(background, BLACK, 0.5), accent),
        given("outline", panel)
            .orElse(inherited.getOrDefault("outline", mix(background, text, 0.15))),
        ink("good", dark ? 0xFF6FD88A : plain.good(), panel),
        ink("bad", dark ? 0xFFFF8A8A : plain.bad(), panel));
  }

  /** One ink must show on both the panel and the background, so they cannot be opposites. */
  private int panel(int background) {
    boolean dark = Colours.isDark(background);
    int ink = dark ? WHITE : BLACK;
    Optional<Integer> given = given("panel", background);
    int panel =
        given.orElse(inherited.getOrDefault("panel", mix(background, WHITE, dark ? 0.08 : 0.75)));
    if (Colours.contrast(panel, ink) >= TEXT_CONTRAST) {
      return panel;
    }
    int adjusted = Colours.legible(panel, given.isPresent() ? 10 : TEXT_CONTRAST, ink);
    if (given.isPresent()) {
      fields.apply("panel").fault(TEXTS.message("contrast.panel", Colours.hex(adjusted)));
    }
    return adjusted;
  }

  private int ink(String name, int usual, int... grounds) {
    Optional<Integer> given = given(name, grounds[0]);
    int ink = given.orElse(inherited.getOrDefault(name, usual));
    int weakest = grounds[0];
    for (int ground : grounds) {
      weakest = Colours.contrast(ink, ground) < Colours.contrast(ink, weakest) ? ground : weakest;
    }
    int adjusted = Colours.legible(ink, TEXT_CONTRAST, grounds);
    if (given.isPresent() && adjusted != ink) {
      weak(fields.apply(name), ink, weakest, TEXT_CONTRAST, adjusted);
    }
    return adjusted;
  }

  /** Faults an ink for its contrast, and names one that would do. */
  static void weak(JsonCursor cursor, int ink, int ground, double needed, int suggested) {
    double contrast = Math.floor(Colours.contrast(ink, ground) * 10) / 10;
    cursor.fault(
        TEXTS.message(
            "contrast.weak",
            Colours.hex(ink),
            Colours.hex(ground),
            contrast,
            needed,
            Colours.hex(suggested)));
  }

  private Optional<Integer> given(String name, int ground) {
    return ThemeValues.colour(fields.apply(name)).map(colour -> Colours.over(colour, ground));
  }
}
