package parlour.host.base.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import org.mozilla.universalchardet.ReaderFactory;

/** Reads text files that people made with other programs. */
public final class TextFiles {
  private TextFiles() {}

  /** A file's text, from any common encoding, with {@code \n} at the end of every line. */
  public static String decode(byte[] content) {
    try (BufferedReader reader = ReaderFactory.createBufferedReader(content, UTF_8)) {
      return reader.lines().map(line -> line + "\n").collect(Collectors.joining());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
