import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * Makes the sounds of the shipped themes. Run {@code java themes/Synthesiser.java} from the top of
 * the repository; the same source always gives the same files.
 */
final class Synthesiser {
  private static final int RATE = 22_050;
  private static final double ATTACK_SECONDS = 0.004;
  private static final double FADE_SECONDS = 0.02;

  /** A sine at a multiple of the note's frequency. The greater its damping, the sooner it dies. */
  private record Overtone(double ratio, double level, double damping) {}

  /** An instrument. Each note slides into tune from {@code scoop} semitones away. */
  private record Voice(double ring, double scoop, double vibrato, Overtone... overtones) {}

  /** A theme's instrument, its keynote in hertz, and its two tunes in semitones above that. */
  private record Band(String theme, Voice voice, double key, int[] win, int[] lose) {}

  /** Notes that start {@code gap} seconds apart; {@code peak} is a share of full volume. */
  private record Phrase(double gap, double sustain, double peak, int... notes) {}

  private static final Voice MARIMBA =
      new Voice(0.34, -2, 0, new Overtone(1, 1, 1), new Overtone(4, 0.28, 3.5));
  private static final Voice GLASS =
      new Voice(
          0.55,
          0,
          0,
          new Overtone(1, 1, 1),
          new Overtone(1.005, 0.45, 1),
          new Overtone(2.76, 0.22, 2),
          new Overtone(5.4, 0.07, 4));
  private static final Voice WHISTLE =
      new Voice(0.3, -6, 0.3, new Overtone(1, 1, 1), new Overtone(3, 0.1, 1.5));
  private static final Voice ZITHER =
      new Voice(
          0.6,
          -0.8,
          0.12,
          new Overtone(1, 1, 1),
          new Overtone(2.002, 0.65, 1.4),
          new Overtone(3.006, 0.42, 2),
          new Overtone(4.012, 0.2, 2.8),
          new Overtone(6.03, 0.12, 4));

  /** Low and rich in overtones, so that it carries to ears that have lost the high notes. */
  private static final Voice ORGAN =
      new Voice(
          0.32, 0, 0, new Overtone(1, 1, 1), new Overtone(2, 0.4, 1), new Overtone(3, 0.22, 1));

  private static final List<Band> BANDS =
      List.of(
          new Band("daylight", MARIMBA, 523.25, tune(0, 4, 7, 12, 9, 12, 16), tune(4, 2, -1, -5)),
          new Band("midnight", GLASS, 659.26, tune(-5, 0, 4, 7, 11, 14), tune(3, 0, -4, -9)),
          new Band("meadow", WHISTLE, 587.33, tune(0, 7, 4, 7, 9, 7, 12), tune(2, 0, -3, -8)),
          new Band("ink", ZITHER, 392.00, tune(-5, -3, 0, 2, 4, 7, 9, 12), tune(4, 2, 0, -3)),
          new Band("contrast", ORGAN, 349.23, tune(0, 4, 7, 12, 12), tune(0, -3, -7)));

  private Synthesiser() {}

  public static void main(String[] args) throws IOException {
    for (Band band : BANDS) {
      Path theme = Path.of("themes", band.theme());
      if (!Files.isDirectory(theme)) {
        throw new IOException("There is no " + theme + " here; run from the top of the repository");
      }
      Path folder = Files.createDirectories(theme.resolve("sounds"));
      for (Map.Entry<String, Phrase> role : phrases(band).entrySet()) {
        write(play(band, role.getValue()), folder.resolve(role.getKey() + ".wav"));
      }
    }
  }

  /** A role has one contour in every theme, so that it is known by ear after a change of theme. */
  private static Map<String, Phrase> phrases(Band band) {
    return Map.of(
        "pick", new Phrase(0, 0.3, 0.22, 7),
        "swap", new Phrase(0.05, 0.35, 0.22, -5, 0),
        "clear", new Phrase(0.04, 0.8, 0.34, 4, 7, 12),
        "merge", new Phrase(0.025, 0.7, 0.32, -12, 0, 7),
        "refuse", new Phrase(0.09, 0.35, 0.26, -10, -11),
        "win", new Phrase(0.1, 1.5, 0.4, band.win()),
        "lose", new Phrase(0.18, 1.3, 0.3, band.lose()));
  }

  private static int[] tune(int... notes) {
    return notes;
  }

  private static double[] play(Band band, Phrase phrase) {
    int gap = (int) (phrase.gap() * RATE);
    double seconds = band.voice().ring() * phrase.sustain();
    double[] mix = new double[gap * (phrase.notes().length - 1) + (int) (seconds * RATE)];
    int start = 0;
    for (int semitones : phrase.notes()) {
      double[] note = note(band.voice(), transpose(band.key(), semitones), seconds);
      for (int i = 0; i < note.length; i++) {
        mix[start + i] += note[i];
      }
      start += gap;
    }
    double gain = phrase.peak() / Arrays.stream(mix).map(Math::abs).max().orElseThrow();
    return Arrays.stream(mix).map(sample -> sample * gain).toArray();
  }

  private static double[] note(Voice voice, double hertz, double seconds) {
    double[] samples = new double[(int) (seconds * RATE)];
    double phase = 0;
    for (int i = 0; i < samples.length; i++) {
      double time = (double) i / RATE;
      double bend =
          voice.scoop() * StrictMath.exp(-time / 0.018)
              + voice.vibrato() * StrictMath.sin(2 * Math.PI * 6 * time);
      phase += 2 * Math.PI * transpose(hertz, bend) / RATE;
      // A note that starts or stops at once would click.
      double edge = Math.min(1, Math.min(time / ATTACK_SECONDS, (seconds - time) / FADE_SECONDS));
      for (Overtone overtone : voice.overtones()) {
        double decay = StrictMath.exp(-5 * overtone.damping() * time / seconds);
        samples[i] += edge * decay * overtone.level() * StrictMath.sin(phase * overtone.ratio());
      }
    }
    return samples;
  }

  private static double transpose(double hertz, double semitones) {
    return hertz * StrictMath.pow(2, semitones / 12);
  }

  private static void write(double[] samples, Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
    for (double sample : samples) {
      bytes.putShort((short) Math.round(sample * Short.MAX_VALUE));
    }
    var format = new AudioFormat(RATE, 16, 1, /* signed= */ true, /* bigEndian= */ false);
    try (var sound =
        new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, samples.length)) {
      AudioSystem.write(sound, AudioFileFormat.Type.WAVE, file.toFile());
    }
  }
}
