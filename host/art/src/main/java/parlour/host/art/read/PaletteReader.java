package parlour.host.art.read;

import static parlour.host.art.design.Colours.BLACK;
import static parlour.host.art.design.Colours.TEXT_CONTRAST;
import static parlour.host.art.design.Colours.WHITE;
import static parlour.host.art.design.Colours.mix;
import static parlour.host.art.read.ThemeReader.TEXTS;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlour.host.art.Palette;
import parlour.host.art.design.Colours;
import parlour.host.art.json.JsonCursor;

/**
 * Reads a palette, deriving what is left out from what is given. A colour too weak to read is
 * strengthened, or a theme could hide the very screen on which it is taken off again.
 */
final class PaletteReader {
  static final List<String> KEYS =
      List.of(
          "background", "panel", "text", "muted", "accent", "onAccent", "outline", "good", "bad");

  private final Function<String, JsonCursor> fields;

  private PaletteReader(JsonCursor cursor) {
    this.fields = cursor.fields(KEYS);
  }

  static Palette read(JsonCursor cursor) {
    return cursor.isPresent() ? new PaletteReader(cursor).read() : Palette.PLAIN;
  }

  private Palette read() {
    Palette plain = Palette.PLAIN;
    int background = given("background", WHITE).orElse(plain.background());
    boolean dark = Colours.isDark(background);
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
        given("outline", panel).orElse(mix(background, text, 0.15)),
        ink("good", dark ? 0xFF6FD88A : plain.good(), panel),
        ink("bad", dark ? 0xFFFF8A8A : plain.bad(), panel));
  }

  /** One ink must show on both the panel and the background, so they cannot be opposites. */
  private int panel(int background) {
    boolean dark = Colours.isDark(background);
    int ink = dark ? WHITE : BLACK;
    Optional<Integer> given = given("panel", background);
    int panel = given.orElse(mix(background, WHITE, dark ? 0.08 : 0.75));
    if (Colours.contrast(panel, ink) >= TEXT_CONTRAST) {
      return panel;
    }
    int mended = Colours.legible(panel, given.isPresent() ? 10 : TEXT_CONTRAST, ink);
    if (given.isPresent()) {
      fields.apply("panel").fault(TEXTS.message("contrast.panel", Colours.hex(mended)));
    }
    return mended;
  }

  private int ink(String name, int usual, int... grounds) {
    Optional<Integer> given = given(name, grounds[0]);
    int ink = given.orElse(usual);
    int weakest = grounds[0];
    for (int ground : grounds) {
      weakest = Colours.contrast(ink, ground) < Colours.contrast(ink, weakest) ? ground : weakest;
    }
    int mended = Colours.legible(ink, TEXT_CONTRAST, grounds);
    if (given.isPresent() && mended != ink) {
      weak(fields.apply(name), ink, weakest, TEXT_CONTRAST, mended);
    }
    return mended;
  }

  /** Faults an ink for its contrast, and names one that would do. */
  static void weak(JsonCursor cursor, int ink, int ground, double needed, int cure) {
    double contrast = Math.floor(Colours.contrast(ink, ground) * 10) / 10;
    cursor.fault(
        TEXTS.message(
            "contrast.weak",
            Colours.hex(ink),
            Colours.hex(ground),
            contrast,
            needed,
            Colours.hex(cure)));
  }

  private Optional<Integer> given(String name, int ground) {
    return ThemeValues.colour(fields.apply(name)).map(colour -> Colours.over(colour, ground));
  }
}
