package parlour.host.art.check;

import static parlour.host.art.check.ThemeAuthoringService.TEXTS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.Colours;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.image.ArgbRaster;
import parlour.host.art.image.DecodedImage;
import parlour.host.art.image.SvgImage;
import parlour.host.art.paint.UncachedPainter;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.text.UserFacingException;

/** Adds to the reader's findings those that need a theme's pictures and sounds to be opened. */
final class ThemeChecker {
  private static final int SAMPLE_SIDE = 32;
  private static final double BUSY_SHARE = 0.1;

  private final ParsedTheme parsedTheme;
  private final Theme theme;
  private final UncachedPainter painter;
  private final UnaryOperator<String> displayPath;
  private final List<ThemeFinding> findings;

  /** Calls each of the theme's files what {@code displayPath} does. */
  ThemeChecker(ParsedTheme parsedTheme, UnaryOperator<String> shown) {
    this.parsedTheme = parsedTheme;
    this.theme = parsedTheme.theme();
    this.painter = new UncachedPainter(theme);
    this.displayPath = shown;
    this.findings = new ArrayList<>(parsedTheme.findings());
  }

  List<ThemeFinding> check() {
    ThemeDesign design = theme.design();
    parsedTheme.pictures().forEach(this::checkPicture);
    new TreeMap<>(design.sounds()).forEach(this::checkSound);
    design.backdrop().ifPresent(this::checkBackdrop);
    checkPieces("", "pieces");
    for (Map.Entry<String, ThemeDesign.RoleStyles> game :
        new TreeMap<>(design.games()).entrySet()) {
      if (!game.getValue().pieces().isEmpty()) {
        checkPieces(game.getKey(), "games." + game.getKey() + ".pieces");
      }
    }
    return findings;
  }

  private void checkPicture(String path, String key) {
    byte[] file = theme.files().read(path).orElseThrow();
    try {
      DecodedImage image = DecodedImage.read(file, theme.palette().accent(), 256);
      if (image instanceof SvgImage svgImage && svgImage.outsideLink().isPresent()) {
        report(path, key, "picture.link", svgImage.outsideLink().get());
      } else if (image.fitted(2 * SAMPLE_SIDE, 2 * SAMPLE_SIDE).isBlank()) {
        report(path, key, "picture.blank");
      }
    } catch (UserFacingException unreadable) {
      report(path, key, "picture.unreadable", unreadable.reason());
    }
  }

  private void checkSound(String role, String path) {
    byte[] file = theme.files().read(path).orElseThrow();
    try {
      AudioFileFormat sound = AudioSystem.getAudioFileFormat(new ByteArrayInputStream(file));
      if (sound.getType().equals(AudioFileFormat.Type.WAVE)
          && sound.getFormat().getEncoding().equals(AudioFormat.Encoding.PCM_SIGNED)
          && sound.getFormat().getSampleSizeInBits() == Short.SIZE) {
        return;
      }
    } catch (UnsupportedAudioFileException | IOException | RuntimeException notSound) {
      // The same finding as for a sound of the wrong kind.
    }
    report(path, "sounds." + role, "sound.unplayable");
  }

  private void checkBackdrop(String path) {
    int[] pixels = painter.backdrop(2 * SAMPLE_SIDE, 5 * SAMPLE_SIDE / 4).pixels();
    int text = theme.palette().text();
    long weak =
        IntStream.of(pixels)
            .filter(pixel -> Colours.contrast(text, pixel) < Colours.TEXT_CONTRAST)
            .count();
    if (weak > BUSY_SHARE * pixels.length) {
      report(
          path,
          "backdrop",
          "backdrop.busy",
          100 * weak / pixels.length,
          Colours.hex(theme.palette().background()));
    }
  }

  private void checkPieces(String game, String key) {
    List<ThemeDesign.PieceStyle> pieces = theme.design().pieces(game);
    List<ColourVision.Appearance> grey = new ArrayList<>();
    List<ColourVision.Appearance> deuteranope = new ArrayList<>();
    for (int kind = 0; kind < pieces.size(); kind++) {
      ArgbRaster piece = painter.piece(game, kind, SAMPLE_SIDE);
      grey.add(ColourVision.GREYSCALE.appearanceOf(piece));
      deuteranope.add(ColourVision.DEUTERANOPIA.appearanceOf(piece));
      for (int earlier = 0; earlier < kind; earlier++) {
        boolean inGrey = grey.get(kind).resembles(grey.get(earlier));
        boolean inHue = deuteranope.get(kind).resembles(deuteranope.get(earlier));
        if (inGrey || inHue) {
          Optional<String> twin = pieces.get(earlier).picture().map(displayPath);
          report(
              pieces.get(kind).picture().orElse(ThemeReader.FILE),
              key + "[" + kind + "]",
              !inHue ? "alike.grey" : inGrey ? "alike.both" : "alike.deuteranopia",
              twin.orElse(key + "[" + earlier + "]"));
          break;
        }
      }
    }
  }

  private void report(String path, String key, String text, Object... arguments) {
    findings.add(new ThemeFinding(displayPath.apply(path), key, TEXTS.message(text, arguments)));
  }
}
