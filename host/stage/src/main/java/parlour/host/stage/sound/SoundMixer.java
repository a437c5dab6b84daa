package parlour.host.stage.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;

/** Adds up the sounds that are playing, each at its own pitch. */
final class SoundMixer {
  static final int RATE = 44_100;
  private static final int MAX_CLIPS = 8;
  // A cascade's pitch rises by the steps of a major scale, and stops at the octave.
  private static final int[] SEMITONES = {0, 2, 4, 5, 7, 9, 11, 12};

  private static final class PlayingClip {
    final float[] samples;
    final double step;
    final double gain;
    double place;

    PlayingClip(float[] samples, double step, double gain) {
      this.samples = samples;
      this.step = step;
      this.gain = gain;
    }

    boolean isOver() {
      return place >= samples.length - 1;
    }

    double next() {
      int at = (int) place;
      double value = samples[at] + (samples[at + 1] - samples[at]) * (place - at);
      place += step;
      return value * gain;
    }
  }

  private final Deque<PlayingClip> playing = new ArrayDeque<>();

  void add(SoundDecoder.PcmClip clip, int rise, double gain) {
    if (playing.size() == MAX_CLIPS) {
      playing.remove();
    }
    double pitch = Math.pow(2, SEMITONES[Math.min(rise, SEMITONES.length - 1)] / 12.0);
    playing.add(new PlayingClip(clip.samples(), pitch * clip.rate() / RATE, gain));
  }

  boolean isSilent() {
    return playing.isEmpty();
  }

  /** The next samples, as 16-bit little-endian PCM. */
  byte[] mix(int samples) {
    ByteBuffer pcm = ByteBuffer.allocate(2 * samples).order(ByteOrder.LITTLE_ENDIAN);
    while (pcm.hasRemaining()) {
      double sum = 0;
      for (PlayingClip clip : playing) {
        sum += clip.isOver() ? 0 : clip.next();
      }
      // Soft limiting: hard clipping of many sounds at once would crackle.
      pcm.putShort((short) (Math.tanh(sum) * Short.MAX_VALUE));
    }
    playing.removeIf(PlayingClip::isOver);
    return pcm.array();
  }
}
