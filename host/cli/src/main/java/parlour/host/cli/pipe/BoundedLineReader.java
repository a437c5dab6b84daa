package parlour.host.cli.pipe;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Optional;

/** The pipe's input, a line at a time, in bounded memory however long a line is. */
final class BoundedLineReader {
  static final int MAX_LINE_LENGTH = 1 << 20;

  private final Reader in;

  BoundedLineReader(InputStream bytes) throws IOException {
    BufferedInputStream peekable = new BufferedInputStream(bytes);
    peekable.mark(1);
    // Windows PowerShell writes UTF-16, after a byte-order mark that no UTF-8 text starts with.
    boolean wide = peekable.read() >= 0xFE;
    peekable.reset();
    this.in = new BufferedReader(new InputStreamReader(peekable, wide ? UTF_16 : UTF_8));
  }

  /**
   * The next line that is not blank, cut off just past {@link #MAX_LINE_LENGTH}; empty at the end.
   */
  Optional<String> next() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int c = in.read(); c >= 0; c = in.read()) {
      if (c == '\n' || c == '\r') {
        if (!line.isEmpty()) {
          break;
        }
      } else if (line.length() <= MAX_LINE_LENGTH && !(line.isEmpty() && isPadding(c))) {
        line.append((char) c);
      }
    }
    return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
  }

  private static boolean isPadding(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0x1A;
  }
}
