package parlour.host.stage.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Reads a sound file into what the {@link SoundMixer} plays. */
final class SoundDecoder {
  private static final int MAX_SECONDS = 10;
  private static final int MAX_CHANNELS = 8;
  private static final int MAX_RATE = 192_000;

  /** One channel of samples from -1 to 1, at {@code rate} a second. */
  record PcmClip(float[] samples, double rate) {}

  private SoundDecoder() {}

  /** The first seconds of a sound, or none if it cannot be read: a game goes on without it. */
  static Optional<PcmClip> read(byte[] file) {
    try (AudioInputStream raw = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
      int channels = raw.getFormat().getChannels();
      float rate = raw.getFormat().getSampleRate();
      if (channels < 1 || channels > MAX_CHANNELS || !(rate >= 1 && rate <= MAX_RATE)) {
        return Optional.empty();
      }
      byte[] bytes =
          AudioSystem.getAudioInputStream(new AudioFormat(rate, 16, channels, true, false), raw)
              .readNBytes(MAX_SECONDS * (int) rate * channels * 2);
      ByteBuffer pcm = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      float[] samples = new float[bytes.length / 2 / channels];
      for (int at = 0; at < samples.length * channels; at++) {
        samples[at / channels] += pcm.getShort() / 32768f / channels;
      }
      return Optional.of(new PcmClip(samples, rate));
    } catch (IOException | UnsupportedAudioFileException | RuntimeException unreadable) {
      return Optional.empty();
    }
  }
}
