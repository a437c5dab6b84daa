package parlour.host.runtime.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * One message on the pipe between the host and a game's process: a marker, the request's number,
 * the kind, the body's length, and the body, which is JSON in UTF-8.
 */
public record PipeFrame(int id, Kind kind, String body) {
  /** The largest body that the host accepts. */
  public static final int MAX_BYTES = 16 << 20;

  /** No text starts so, which tells a frame from whatever a game writes to standard output. */
  private static final int MARKER = 0xF8_50_4C_01;

  /** What a frame says. Only the first two go from the host to the process. */
  public enum Kind {
    /** A {@link Request}. */
    REQUEST,
    /** The advisor of that request should stop thinking. */
    CANCEL,
    /** The request's result. */
    RESULT,
    /** The request ended with a {@link Failure}. */
    FAILURE,
    /** A job is still running; the body is its progress, or empty. */
    PROGRESS
  }

  /** A stream holds something other than frames, or one that is too large. */
  public static final class MalformedFrameException extends IOException {
    private static final long serialVersionUID = 1;

    MalformedFrameException(String message) {
      super(message);
    }
  }

  /**
   * Waits for the next frame.
   *
   * @throws EOFException when the other side has gone
   */
  public static PipeFrame read(DataInputStream in, int maxBytes) throws IOException {
    if (in.readInt() != MARKER) {
      throw new MalformedFrameException("no frame starts here");
    }
    int id = in.readInt();
    int kind = in.readUnsignedByte();
    int length = in.readInt();
    if (kind >= Kind.values().length || length < 0 || length > maxBytes) {
      throw new MalformedFrameException("a frame of kind " + kind + " and " + length + " bytes");
    }
    byte[] body = new byte[length];
    in.readFully(body);
    return new PipeFrame(id, Kind.values()[kind], new String(body, UTF_8));
  }

  /** The frame as it is sent. */
  public byte[] toBytes() {
    byte[] bytes = body.getBytes(UTF_8);
    return ByteBuffer.allocate(3 * Integer.BYTES + 1 + bytes.length)
        .putInt(MARKER)
        .putInt(id)
        .put((byte) List.of(Kind.values()).indexOf(kind))
        .putInt(bytes.length)
        .put(bytes)
        .array();
  }
}
