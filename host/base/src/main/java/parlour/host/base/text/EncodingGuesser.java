package parlour.host.base.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Optional;

/**
 * Decodes the released formats that people edit: settings, themes, texts, scripts and replays. It
 * stays because no library reads a short GBK file right. Do not extend it, or use it for a new
 * format.
 */
public final class EncodingGuesser {
  private EncodingGuesser() {}

  /**
   * Decodes UTF-8 or UTF-16, with or without a byte-order mark; failing those GBK, which Chinese
   * Windows saves, and then Western Windows's code page.
   */
  public static String decode(byte[] bytes) {
    String text;
    if (bytes.length >= 2 && (bytes[0] == 0 || (bytes[0] == -2 && bytes[1] == -1))) {
      text = new String(bytes, UTF_16BE);
    } else if (bytes.length >= 2 && (bytes[1] == 0 || (bytes[0] == -1 && bytes[1] == -2))) {
      text = new String(bytes, UTF_16LE);
    } else {
      text =
          strictly(bytes, UTF_8.name())
              .or(() -> strictly(bytes, "GBK").filter(EncodingGuesser::isEverydayChinese))
              .or(() -> strictly(bytes, "windows-1252"))
              .orElseGet(() -> new String(bytes, ISO_8859_1));
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** An accented letter and the next can pass for a GBK character, but only for a rare one. */
  private static boolean isEverydayChinese(String text) {
    CharsetEncoder everyday = Charset.forName("GB2312").newEncoder();
    long rare = text.chars().filter(c -> !everyday.canEncode((char) c)).count();
    return 2 * rare < text.chars().filter(c -> c > 127).count();
  }

  private static Optional<String> strictly(byte[] bytes, String charset) {
    try {
      return Charset.isSupported(charset)
          ? Optional.of(
              Charset.forName(charset).newDecoder().decode(ByteBuffer.wrap(bytes)).toString())
          : Optional.empty();
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }
}
