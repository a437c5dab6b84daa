package parlour.host.media.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import parlour.host.base.text.EncodingGuesser;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.svg.SvgSource;

/** The kinds of picture file that can be read, told by their first bytes. */
public enum ImageFormat {
  SVG,
  PNG,
  JPEG,
  GIF,
  BMP,
  WEBP,
  TIFF;

  /** How many bytes tell a file's format. */
  public static final int HEAD_BYTES = 4096;

  static final MessageBundle TEXTS = MessageBundle.beside(ImageFormat.class);

  /**
   * The format of a file.
   *
   * @throws UserFacingException naming the format, if it is a known one that cannot be read
   */
  public static ImageFormat of(byte[] file) {
    byte[] start = Arrays.copyOf(file, Math.min(file.length, HEAD_BYTES));
    String head = new String(start, ISO_8859_1);
    if (head.startsWith("\u0089PNG")) {
      return PNG;
    } else if (head.startsWith("\u00FF\u00D8")) {
      return JPEG;
    } else if (head.startsWith("GIF8")) {
      return GIF;
    } else if (head.startsWith("BM")) {
      return BMP;
    } else if (head.startsWith("ftyp", 4)) {
      throw TEXTS.error("format.other", head.startsWith("avi", 8) ? "AVIF" : "HEIC");
    } else if (head.startsWith("8BPS")
        || head.startsWith("\u00FF\n")
        || head.startsWith("JXL ", 4)) {
      throw TEXTS.error("format.other", head.startsWith("8BPS") ? "Photoshop" : "JPEG XL");
    } else if (head.startsWith("WEBP", 8)) {
      return WEBP;
    } else if (head.startsWith("II*") || head.startsWith("MM\0*")) {
      return TIFF;
    } else if (SvgSource.isPacked(file)
        || head.matches("(?s)[\\s\\x00\\xEF\\xBB\\xBF\\xFE\\xFF]*<.*")) {
      return SVG;
    }
    throw TEXTS.error(EncodingGuesser.decode(start).isBlank() ? "format.empty" : "format.unknown");
  }

  /** Whether a file is compressed with gzip, as an SVGZ file is. */
  public static boolean isPacked(byte[] file) {
    return SvgSource.isPacked(file);
  }

  /** Whether a file whose name says nothing starts as a picture does, even an unreadable one. */
  public static boolean isLikelyPicture(byte[] start) {
    String head = new String(start, ISO_8859_1);
    try {
      ImageFormat format = of(start);
      return format == SVG
          ? head.contains("<svg") && !head.contains("<html")
          : format != BMP || head.startsWith("\0\0", 8);
    } catch (UserFacingException other) {
      return head.matches("(?s)....ftyp(hei|mif|avi).*");
    }
  }
}
