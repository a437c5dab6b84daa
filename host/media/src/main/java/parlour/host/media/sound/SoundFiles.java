package parlour.host.media.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Turns a WAV file of any depth, or an Ogg Vorbis file, into a 16-bit WAV file. */
public final class SoundFiles {
  /** Over ten seconds in stereo at 192 kHz, which is more than is ever played. */
  private static final int MAX_DECODED_BYTES = 8 << 20;

  private SoundFiles() {}

  /** The sound as a 16-bit WAV file; none if it is damaged, empty or in another format. */
  public static Optional<byte[]> playable(byte[] file) {
    boolean ogg = new String(file, 0, Math.min(4, file.length), ISO_8859_1).equals("OggS");
    try (AudioInputStream raw =
        ogg
            ? VorbisDecoder.decode(file, MAX_DECODED_BYTES)
            : AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
      AudioFormat pcm =
          new AudioFormat(
              raw.getFormat().getSampleRate(), 16, raw.getFormat().getChannels(), true, false);
      // An audio stream reads nothing, for ever, when it is asked for less than a frame.
      long frames = Math.min(raw.getFrameLength(), MAX_DECODED_BYTES / pcm.getFrameSize());
      byte[] samples = new byte[(int) frames * pcm.getFrameSize()];
      int length = AudioSystem.getAudioInputStream(pcm, raw).readNBytes(samples, 0, samples.length);
      ByteArrayOutputStream wav = new ByteArrayOutputStream();
      AudioSystem.write(
          new AudioInputStream(new ByteArrayInputStream(samples), pcm, length / pcm.getFrameSize()),
          AudioFileFormat.Type.WAVE,
          wav);
      return length == 0 ? Optional.empty() : Optional.of(wav.toByteArray());
    } catch (IOException
        | UnsupportedAudioFileException
        | RuntimeException
        | OutOfMemoryError unplayable) {
      return Optional.empty();
    }
  }
}
