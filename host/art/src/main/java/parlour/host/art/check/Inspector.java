package parlour.host.art.check;

import static parlour.host.art.check.Workshop.TEXTS;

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
import parlour.host.art.Finding;
import parlour.host.art.Theme;
import parlour.host.art.design.Colours;
import parlour.host.art.design.Design;
import parlour.host.art.image.Artwork;
import parlour.host.art.image.Drawing;
import parlour.host.art.image.Sheet;
import parlour.host.art.paint.Proofs;
import parlour.host.art.read.Reading;
import parlour.host.art.read.ThemeReader;
import parlour.host.core.text.Refusal;

/** Adds to the reader's findings those that need a theme's pictures and sounds to be opened. */
final class Inspector {
  private static final int GLANCE = 32;
  private static final double BUSY_SHARE = 0.1;

  private final Reading reading;
  private final Theme theme;
  private final Proofs proofs;
  private final UnaryOperator<String> shown;
  private final List<Finding> findings;

  /** Calls each of the theme's files what {@code shown} does. */
  Inspector(Reading reading, UnaryOperator<String> shown) {
    this.reading = reading;
    this.theme = reading.theme();
    this.proofs = new Proofs(theme);
    this.shown = shown;
    this.findings = new ArrayList<>(reading.findings());
  }

  List<Finding> inspect() {
    Design design = theme.design();
    reading.pictures().forEach(this::picture);
    new TreeMap<>(design.sounds()).forEach(this::sound);
    design.backdrop().ifPresent(this::backdrop);
    pieces("", "pieces");
    for (Map.Entry<String, Design.Roles> game : new TreeMap<>(design.games()).entrySet()) {
      if (!game.getValue().pieces().isEmpty()) {
        pieces(game.getKey(), "games." + game.getKey() + ".pieces");
      }
    }
    return findings;
  }

  private void picture(String path, String key) {
    byte[] file = theme.files().read(path).orElseThrow();
    try {
      Artwork artwork = Artwork.read(file, theme.palette().accent(), 256);
      if (artwork instanceof Drawing drawing && drawing.outsideLink().isPresent()) {
        find(path, key, "picture.link", drawing.outsideLink().get());
      } else if (artwork.fitted(2 * GLANCE, 2 * GLANCE).isBlank()) {
        find(path, key, "picture.blank");
      }
    } catch (Refusal unreadable) {
      find(path, key, "picture.unreadable", unreadable.reason());
    }
  }

  private void sound(String role, String path) {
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
    find(path, "sounds." + role, "sound.unplayable");
  }

  private void backdrop(String path) {
    int[] pixels = proofs.backdrop(2 * GLANCE, 5 * GLANCE / 4).pixels();
    int text = theme.palette().text();
    long weak =
        IntStream.of(pixels)
            .filter(pixel -> Colours.contrast(text, pixel) < Colours.TEXT_CONTRAST)
            .count();
    if (weak > BUSY_SHARE * pixels.length) {
      find(
          path,
          "backdrop",
          "backdrop.busy",
          100 * weak / pixels.length,
          Colours.hex(theme.palette().background()));
    }
  }

  private void pieces(String game, String key) {
    List<Design.Piece> pieces = theme.design().pieces(game);
    List<Eye.Impression> grey = new ArrayList<>();
    List<Eye.Impression> deutan = new ArrayList<>();
    for (int kind = 0; kind < pieces.size(); kind++) {
      Sheet piece = proofs.piece(game, kind, GLANCE);
      grey.add(Eye.GREYSCALE.see(piece));
      deutan.add(Eye.DEUTERANOPIA.see(piece));
      for (int earlier = 0; earlier < kind; earlier++) {
        boolean inGrey = grey.get(kind).resembles(grey.get(earlier));
        boolean inHue = deutan.get(kind).resembles(deutan.get(earlier));
        if (inGrey || inHue) {
          Optional<String> twin = pieces.get(earlier).picture().map(shown);
          find(
              pieces.get(kind).picture().orElse(ThemeReader.FILE),
              key + "[" + kind + "]",
              !inHue ? "alike.grey" : inGrey ? "alike.both" : "alike.deuteranopia",
              twin.orElse(key + "[" + earlier + "]"));
          break;
        }
      }
    }
  }

  private void find(String path, String key, String text, Object... arguments) {
    findings.add(new Finding(shown.apply(path), key, TEXTS.message(text, arguments)));
  }
}
