package parlour.host.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import parlour.host.art.Theme;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.authoring.source.ThemeSource;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.Java2D;

/** Files and folders for tests. */
public final class Samples {
  public static final int RED = 0xFFFF0000;
  public static final int GREEN = 0xFF00FF00;
  public static final int BLUE = 0xFF0000FF;

  private Samples() {}

  /** JSON written with single quotes. */
  public static byte[] json(String text) {
    return text.replace('\'', '"').getBytes(UTF_8);
  }

  /** Reads a theme from its description and its other files. */
  public static ParsedTheme read(byte[] json, Map<String, byte[]> others) {
    Map<String, byte[]> files = new HashMap<>(others);
    files.put(ThemeReader.FILE, json);
    String fingerprint = Integer.toHexString(new String(json, UTF_8).hashCode());
    return ThemeReader.read(
        "sample",
        fingerprint,
        files.keySet(),
        path -> Optional.ofNullable(files.get(path)),
        id -> Optional.empty());
  }

  /** An SVG of 10 by 10 units. */
  public static byte[] svg(String shapes) {
    return json("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>" + shapes + "</svg>");
  }

  /** An SVG disc. */
  public static byte[] disc(int colour) {
    return svg("<circle cx='5' cy='5' r='5' fill='" + Colours.hex(colour) + "'/>");
  }

  /** An opaque PNG of one colour. */
  public static byte[] photo(int colour) {
    return Java2D.png(ArgbRaster.filled(48, 32, colour));
  }

  /** Writes files into a folder. */
  public static Path write(Path folder, Map<String, byte[]> files) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    return folder;
  }

  /** A twentieth of a second at half of the full level, as a WAV file. */
  public static byte[] wav(AudioFormat.Encoding encoding, int bits) throws IOException {
    AudioFormat source = new AudioFormat(8000, 16, 1, true, false);
    ByteBuffer samples = ByteBuffer.allocate(800).order(ByteOrder.LITTLE_ENDIAN);
    while (samples.hasRemaining()) {
      samples.putShort((short) 16384);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AudioSystem.write(
        AudioSystem.getAudioInputStream(
            new AudioFormat(encoding, 8000, bits, 1, bits / 8, 8000, false),
            new AudioInputStream(new ByteArrayInputStream(samples.array()), source, 400)),
        AudioFileFormat.Type.WAVE,
        file);
    return file.toByteArray();
  }

  /** A file compressed with gzip. */
  public static byte[] gzip(byte[] file) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(file);
    }
    return packed.toByteArray();
  }

  /** A theme that comes with Parlour, as a parent for another. */
  public static Optional<Theme> shipped(String id) {
    return Optional.of(
        ThemeSource.open(Path.of("../../themes", id)).readTheme(Samples::shipped).theme());
  }

  /** The folders of the themes that come with Parlour. */
  public static List<Path> shippedThemes() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("../../themes"))) {
      return folders.filter(folder -> Files.exists(folder.resolve(ThemeReader.FILE))).toList();
    }
  }
}
