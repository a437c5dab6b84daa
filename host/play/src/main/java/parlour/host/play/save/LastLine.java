package parlour.host.play.save;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/** The last line of a journal, which a crash may have cut short. */
final class LastLine {
  private static final int BLOCK = 1 << 13;

  private LastLine() {}

  /** Whether the file ends without a line break. */
  static boolean isUnfinished(Path file) {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      return start(in) < in.length();
    } catch (IOException e) {
      return false;
    }
  }

  /** Drops the line if it is torn, and else ends it, so that the next can be appended. */
  static void finish(Path file, boolean torn) throws IOException {
    try (RandomAccessFile journal = new RandomAccessFile(file.toFile(), "rw")) {
      long start = start(journal);
      if (torn) {
        journal.setLength(start);
      } else if (start < journal.length()) {
        journal.seek(journal.length());
        journal.write('\n');
      }
    }
  }

  private static long start(RandomAccessFile file) throws IOException {
    byte[] block = new byte[BLOCK];
    for (long end = file.length(); end > 0; end -= BLOCK) {
      int length = (int) Math.min(BLOCK, end);
      file.seek(end - length);
      file.readFully(block, 0, length);
      for (int i = length; i > 0; i--) {
        if (block[i - 1] == '\n') {
          return end - length + i;
        }
      }
    }
    return 0;
  }
}
