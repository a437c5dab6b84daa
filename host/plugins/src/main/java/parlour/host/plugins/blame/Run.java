package parlour.host.plugins.blame;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import parlour.host.base.profile.Profile;
import parlour.host.plugins.jar.Sha256;

/** The content of one process's file in {@code runs/}: a heading, then a {@link Trace} a slot. */
record Run(ByteBuffer bytes) {
  static final int SLOTS = 255;
  static final int BYTES = (1 + SLOTS) * Trace.BYTES;

  private static final byte[] HEADING = "parlour-run 1\n".getBytes(US_ASCII);
  private static final int ENDED = 16;

  static Run blank() {
    return new Run(ByteBuffer.allocate(BYTES).put(0, HEADING));
  }

  static Path folderIn(Profile profile) {
    return profile.home().resolve("runs");
  }

  boolean isWellFormed() {
    return bytes.limit() >= Trace.BYTES
        && bytes.slice(0, HEADING.length).equals(ByteBuffer.wrap(HEADING));
  }

  ByteBuffer slot(int index) {
    return bytes.slice((1 + index) * Trace.BYTES, Trace.BYTES);
  }

  List<Trace> traces() {
    return IntStream.range(0, bytes.limit() / Trace.BYTES - 1)
        .mapToObj(index -> new Trace(slot(index)))
        .filter(trace -> Sha256.isWellFormed(trace.sha256()))
        .toList();
  }

  /** Notes that the process is ending in good order, or at least through its shutdown hooks. */
  void end() {
    bytes.put(ENDED, (byte) 1);
  }

  boolean hasEnded() {
    return bytes.get(ENDED) != 0;
  }
}
