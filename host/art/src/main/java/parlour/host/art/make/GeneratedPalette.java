package parlour.host.art.make;

import static parlour.host.art.design.Colours.TEXT_CONTRAST;
import static parlour.host.art.design.Colours.hsl;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import parlour.host.art.design.Colours;
import parlour.host.art.image.ArgbRaster;
import parlour.host.art.image.MainColour;

/**
 * Colours to go with some pictures. Only the hue and the mood come from them; the lightness of each
 * colour is fixed, so the contrast is good whatever they show.
 */
record GeneratedPalette(double hue, boolean dark) {
  private static final double COOL_GREY = 220;

  /** The scheme for these thumbnails, led by the backdrop's if there is one. */
  static GeneratedPalette of(List<ArgbRaster> pieces, Optional<ArgbRaster> backdrop) {
    List<ArgbRaster> leading = backdrop.map(List::of).orElse(pieces);
    ArgbRaster all =
        new ArgbRaster(CroppedPicture.THUMBNAIL, CroppedPicture.THUMBNAIL * leading.size());
    for (int i = 0; i < leading.size(); i++) {
      all.draw(leading.get(i), 0, i * CroppedPicture.THUMBNAIL);
    }
    int main = MainColour.of(all);
    double light =
        Arrays.stream(all.pixels())
            .filter(pixel -> Colours.alpha(pixel) > 240)
            .mapToDouble(Colours::luminance)
            .average()
            .orElse(0.5);
    // A night scene asks for a dark theme, and so do white stickers, which a pale one would hide.
    boolean dark = (backdrop.isPresent() || all.isOpaque()) ? light < 0.12 : light > 0.75;
    return new GeneratedPalette(Colours.chroma(main) < 0.06 ? COOL_GREY : Colours.hue(main), dark);
  }

  /** Writes its palette and board into a {@code theme.json}. */
  void writeTo(JsonObject theme) {
    int panel = dark ? hsl(hue, 0.26, 0.17) : hsl(hue, 0.6, 0.985);
    JsonObject palette = new JsonObject();
    palette.addProperty("background", Colours.hex(background()));
    palette.addProperty("panel", Colours.hex(panel));
    palette.addProperty("text", Colours.hex(text()));
    palette.addProperty("muted", Colours.hex(hsl(hue, 0.18, dark ? 0.8 : 0.27)));
    int accent = hsl(hue, 0.72, dark ? 0.68 : 0.42);
    palette.addProperty(
        "accent", Colours.hex(Colours.legible(accent, TEXT_CONTRAST, panel, background())));
    theme.add("palette", palette);
    JsonObject surfaces = new JsonObject();
    surfaces.addProperty("board", Colours.hex(dark ? hsl(hue, 0.26, 0.24) : hsl(hue, 0.4, 0.75)));
    theme.add("surfaces", surfaces);
  }

  /** Fades a picture towards the background colour, just enough for text to be read on it. */
  ArgbRaster withScrim(ArgbRaster picture, ArgbRaster thumbnail) {
    double scrim = 0.2;
    while (scrim < 0.9 && !isLegibleOn(thumbnail, scrim)) {
      scrim += 0.05;
    }
    ArgbRaster raster = ArgbRaster.filled(picture.width(), picture.height(), background());
    raster.draw(picture, 0, 0);
    for (int y = 0; y < raster.height(); y++) {
      raster.blendRow(0, raster.width(), y, Colours.faded(background(), scrim));
    }
    return raster;
  }

  private boolean isLegibleOn(ArgbRaster thumbnail, double scrim) {
    for (int y = 0; y < thumbnail.height(); y++) {
      for (int x = 0; x < thumbnail.width(); x++) {
        int seen =
            Colours.mix(Colours.over(thumbnail.colour(x, y), background()), background(), scrim);
        if (Colours.contrast(text(), seen) < TEXT_CONTRAST + 1) {
          return false;
        }
      }
    }
    return true;
  }

  private int background() {
    return dark ? hsl(hue, 0.32, 0.1) : hsl(hue, 0.55, 0.93);
  }

  private int text() {
    return hsl(hue, 0.3, dark ? 0.95 : 0.13);
  }
}
