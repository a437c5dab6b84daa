package parlour.host.stage.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;

/** Adds up the sounds that are playing, each at its own pitch. */
final class Mixer {
  static final int RATE = 44_100;
  private static final int MOST_VOICES = 8;
  // A major scale, so that a cascade climbs like a tune, and stops at the octave.
  private static final int[] SEMITONES = {0, 2, 4, 5, 7, 9, 11, 12};

  private static final class Voice {
    final float[] samples;
    final double step;
    final double gain;
    double place;

    Voice(float[] samples, double step, double gain) {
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

  private final Deque<Voice> voices = new ArrayDeque<>();

  void add(Samples.Clip clip, int rise, double gain) {
    if (voices.size() == MOST_VOICES) {
      voices.remove();
    }
    double pitch = Math.pow(2, SEMITONES[Math.min(rise, SEMITONES.length - 1)] / 12.0);
    voices.add(new Voice(clip.samples(), pitch * clip.rate() / RATE, gain));
  }

  boolean isSilent() {
    return voices.isEmpty();
  }

  /** The next stretch of sound, as 16-bit little-endian samples. */
  byte[] mix(int samples) {
    ByteBuffer pcm = ByteBuffer.allocate(2 * samples).order(ByteOrder.LITTLE_ENDIAN);
    while (pcm.hasRemaining()) {
      double sum = 0;
      for (Voice voice : voices) {
        sum += voice.isOver() ? 0 : voice.next();
      }
      // Many sounds at once are squeezed, where cutting them off would crackle.
      pcm.putShort((short) (Math.tanh(sum) * Short.MAX_VALUE));
    }
    voices.removeIf(Voice::isOver);
    return pcm.array();
  }
}
