package parlour.host.authoring.make;

import static parlour.host.media.colour.Colours.TEXT_CONTRAST;
import static parlour.host.media.colour.Colours.hsl;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.api.Surface;
import parlour.host.art.Palette;
import parlour.host.art.design.RoleStyles;
import parlour.host.art.design.SurfaceStyle;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.read.PaletteReader;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.MainColour;

/**
 * Colours to go with some pictures. Only the hue and the mood come from them; the lightness of each
 * colour is fixed, so the contrast is good whatever they show.
 */
public record GeneratedPalette(double hue, boolean dark) {
  private static final double COOL_GREY = 220;

  /** The scheme for these thumbnails, led by the backdrop's if there is one. */
  static GeneratedPalette of(List<ArgbRaster> pieces, Optional<ArgbRaster> backdrop) {
    List<ArgbRaster> leading = backdrop.map(List::of).orElse(pieces);
    ArgbRaster all =
        new ArgbRaster(ImportedPicture.THUMBNAIL, ImportedPicture.THUMBNAIL * leading.size());
    for (int i = 0; i < leading.size(); i++) {
      all.draw(leading.get(i), 0, i * ImportedPicture.THUMBNAIL);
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

  /** The hue and the mood of a palette. */
  public static GeneratedPalette of(Palette palette) {
    return new GeneratedPalette(Colours.hue(palette.accent()), palette.isDark());
  }

  /** The draft with this palette and a board to match, in place of its own surfaces' colours. */
  public ThemeDraft applyTo(ThemeDraft draft) {
    int panel = dark ? hsl(hue, 0.26, 0.17) : hsl(hue, 0.6, 0.985);
    Map<String, Integer> colours =
        Map.of(
            "background",
            background(),
            "panel",
            panel,
            "text",
            text(),
            "muted",
            hsl(hue, 0.18, dark ? 0.8 : 0.27),
            "accent",
            Colours.legible(
                hsl(hue, 0.72, dark ? 0.68 : 0.42), TEXT_CONTRAST, panel, background()));
    SurfaceStyle board =
        SurfaceStyle.BLANK.withFill(dark ? hsl(hue, 0.26, 0.24) : hsl(hue, 0.4, 0.75));
    ThemeDesign design =
        draft
            .design()
            .withRoles(GeneratedPalette::withoutFills)
            .withEachGame(GeneratedPalette::withoutFills);
    return draft
        .withPalette(PaletteReader.derive(colours, Optional.empty()))
        .withDesign(design.withRoles(roles -> roles.withSurface(Surface.BOARD, board)));
  }

  private static RoleStyles withoutFills(RoleStyles roles) {
    RoleStyles bare = roles;
    for (Surface surface : List.of(Surface.BOARD, Surface.CELL, Surface.TRAY, Surface.WALL)) {
      bare =
          bare.withSurface(
              surface, SurfaceStyle.BLANK.withPicture(roles.surface(surface).picture()));
    }
    return bare;
  }

  private int background() {
    return dark ? hsl(hue, 0.32, 0.1) : hsl(hue, 0.55, 0.93);
  }

  private int text() {
    return hsl(hue, 0.3, dark ? 0.95 : 0.13);
  }
}
