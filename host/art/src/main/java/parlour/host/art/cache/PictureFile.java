package parlour.host.art.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.CRC32;
import parlour.host.art.Picture;

/**
 * A cached picture as it lies on disk: its key, width, height and bleed, the raw pixels, and a
 * CRC-32 of all those. Reading one is little more than a copy.
 */
final class PictureFile {
  private static final int CHUNK_PIXELS = 1 << 14;

  private final FileChannel channel;
  private final CRC32 checksum = new CRC32();
  private final ByteBuffer chunk;

  private PictureFile(FileChannel channel, int keyBytes) {
    this.channel = channel;
    this.chunk =
        ByteBuffer.allocate(Math.max(keyBytes, 4 * CHUNK_PIXELS)).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Reads the picture, or fails if the file is garbled or holds that of another key. */
  static Picture read(Path file, String key) throws IOException {
    byte[] name = key.getBytes(UTF_8);
    try (FileChannel channel = FileChannel.open(file)) {
      PictureFile in = new PictureFile(channel, name.length);
      require(in.readChecked(name.length).equals(ByteBuffer.wrap(name)));
      int[] shape = in.readChecked(new int[3]);
      long count = (long) shape[0] * shape[1];
      require(shape[0] > 0 && shape[1] > 0 && count <= Integer.MAX_VALUE);
      require(channel.size() == name.length + 4 * (count + 4));
      int[] pixels = in.readChecked(new int[(int) count]);
      int expected = (int) in.checksum.getValue();
      require(in.readChecked(Integer.BYTES).getInt() == expected);
      return new Picture(shape[0], shape[1], shape[2], pixels);
    }
  }

  /** Writes a new file. It is not forced to the disk, since a torn one fails its sum. */
  static void write(Path file, String key, Picture picture) throws IOException {
    byte[] name = key.getBytes(UTF_8);
    try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE)) {
      PictureFile out = new PictureFile(channel, 0);
      out.writeChecked(ByteBuffer.wrap(name));
      out.writeChecked(picture.width(), picture.height(), picture.bleed());
      out.writeChecked(picture.pixels());
      out.writeChecked((int) out.checksum.getValue());
    }
  }

  private int[] readChecked(int[] numbers) throws IOException {
    for (int at = 0; at < numbers.length; at += CHUNK_PIXELS) {
      int count = Math.min(CHUNK_PIXELS, numbers.length - at);
      readChecked(4 * count).asIntBuffer().get(numbers, at, count);
    }
    return numbers;
  }

  private ByteBuffer readChecked(int bytes) throws IOException {
    chunk.clear().limit(bytes);
    while (chunk.hasRemaining()) {
      if (channel.read(chunk) < 0) {
        throw new EOFException();
      }
    }
    checksum.update(chunk.array(), 0, bytes);
    return chunk.flip();
  }

  private void writeChecked(int... numbers) throws IOException {
    for (int at = 0; at < numbers.length; at += CHUNK_PIXELS) {
      int count = Math.min(CHUNK_PIXELS, numbers.length - at);
      chunk.clear().asIntBuffer().put(numbers, at, count);
      writeChecked(chunk.limit(4 * count));
    }
  }

  private void writeChecked(ByteBuffer bytes) throws IOException {
    checksum.update(bytes.duplicate());
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }

  private static void require(boolean sound) throws IOException {
    if (!sound) {
      throw new IOException("Not the picture that was asked for");
    }
  }
}
