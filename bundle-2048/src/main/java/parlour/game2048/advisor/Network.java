package parlour.game2048.advisor;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * An n-tuple network: it guesses the points still to come from a board that has just slid, by
 * adding up the weights of its {@link Patterns}. Safe for any thread.
 *
 * <p>Its file is gzip: the high byte of every weight, then the low byte of every weight.
 */
final class Network {
  /** The points that one step of a weight stands for. */
  static final int UNIT = 32;

  private final short[] weights;

  Network(short[] weights) {
    this.weights = weights;
  }

  static Network read(InputStream file) throws IOException {
    short[] weights = new short[Patterns.WEIGHTS];
    byte[] chunk = new byte[1 << 16];
    try (DataInputStream in = new DataInputStream(new GZIPInputStream(file, chunk.length))) {
      for (int done = 0; done < 2 * weights.length; done += chunk.length) {
        in.readFully(chunk);
        int start = done % weights.length;
        for (int i = 0; i < chunk.length; i++) {
          weights[start + i] = (short) ((weights[start + i] << 8) | (chunk[i] & 0xff));
        }
      }
    }
    return new Network(weights);
  }

  void write(OutputStream file) throws IOException {
    byte[] planes = new byte[2 * weights.length];
    for (int i = 0; i < weights.length; i++) {
      planes[i] = (byte) (weights[i] >> 8);
      planes[weights.length + i] = (byte) weights[i];
    }
    try (OutputStream out = new GZIPOutputStream(file)) {
      out.write(planes);
    }
  }

  /** The guess, made with {@link Patterns#PER_BOARD} ints of the caller's scratch memory. */
  int value(long board, int[] scratch) {
    Patterns.find(board, scratch);
    int sum = 0;
    for (int i = 0; i < Patterns.PER_BOARD; i++) {
      sum += weights[scratch[i]];
    }
    return sum * UNIT;
  }
}
