package parlour.host.authoring.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigInteger;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.host.base.text.EncodingGuesser;
import parlour.host.base.text.TypedText;

/** The names of files as they come from phones, Macs and Chinese Windows. */
public final class SourceNames {
  /** The order in which a file manager lists names: in any letter case, with 2 before 10. */
  public static final Comparator<String> NATURAL_ORDER =
      Comparator.comparing(SourceNames::sortable).thenComparing(Comparator.naturalOrder());

  private static final Set<String> PICTURES =
      Set.of(
          "svg svgz png jpg jpeg jpe jfif gif bmp webp tif tiff heic heif avif jxl psd ico dng cr2 cr3 nef arw"
              .split(" "));
  private static final Set<String> SOUNDS =
      Set.of("wav", "ogg", "oga", "mp3", "m4a", "flac", "opus", "aiff", "wma");
  private static final Set<String> SYSTEM_FILES =
      Set.of("", "__macosx", "thumbs.db", "desktop.ini", "@eadir");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int MAX_ID_LENGTH = 40;
  private static final int MAX_STEM_LENGTH = 32;

  private SourceNames() {}

  /**
   * The id for a name: {@code my-cats} for "My Cats". When letters are lost, as Chinese ones are, a
   * few digits that depend on the whole name keep it apart from others.
   */
  public static String id(String name) {
    String letters =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .replaceAll("[\\p{M}'’]", "")
            .toLowerCase(Locale.ROOT);
    String id = letters.replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
    if (!id.isEmpty()
        && id.length() <= MAX_ID_LENGTH
        && letters.matches("[\\p{ASCII}\\p{P}\\p{Z}]*")) {
      return id;
    }
    String stem = id.substring(0, Math.min(id.length(), MAX_STEM_LENGTH)).replaceAll("-$", "");
    int hash = Normalizer.normalize(name, Normalizer.Form.NFC).hashCode();
    return (stem.isEmpty() ? "theme" : stem) + "-" + Integer.toUnsignedString(hash, 36);
  }

  /** The name of a file or folder, whatever the system's locale. */
  public static String ofFile(Path file) {
    return last(ofPath(file.toAbsolutePath().normalize()).replaceAll("/$", ""));
  }

  /** Whether its extension is that of a picture, even one that cannot be read. */
  public static boolean isPicture(String path) {
    return PICTURES.contains(extension(path));
  }

  /** Whether its extension is that of a sound, even one that cannot be played. */
  public static boolean isSound(String path) {
    return SOUNDS.contains(extension(path));
  }

  /** What a file is called, in lower case. Windows hides extensions, so there may be two. */
  public static String word(String path) {
    String stem = stem(path);
    return TypedText.normalise(isPicture(stem) || isSound(stem) ? stem(stem) : stem)
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  static boolean isSystemFile(String name) {
    return name.startsWith(".") || SYSTEM_FILES.contains(name.toLowerCase(Locale.ROOT));
  }

  // Path.toString() garbles bytes that the locale does not know; its URI keeps every one.
  static String ofPath(Path path) {
    String address = path.toUri().toASCIIString().replace("+", "%2B");
    return Arrays.stream(URLDecoder.decode(address, ISO_8859_1).split("/", -1))
        .flatMap(name -> decoded(List.of(name)).stream())
        .collect(Collectors.joining("/"));
  }

  /**
   * Names whose bytes were taken for Latin-1, as what they really spell. They are decoded together,
   * because a short one in GBK can pass for UTF-8: 猫 has the bytes of è.
   */
  static List<String> decoded(List<String> names) {
    List<String> printable =
        names.stream().map(name -> name.replaceAll("\\p{Cntrl}", " ")).toList();
    // The leading line keeps a name from being taken for a byte-order mark.
    String bytes =
        printable.stream().filter(SourceNames::isBytes).collect(Collectors.joining("\n", "\n", ""));
    Iterator<String> spelt =
        List.of(EncodingGuesser.decode(bytes.getBytes(ISO_8859_1)).substring(1).split("\n", -1))
            .iterator();
    List<String> decoded = new ArrayList<>();
    for (String name : printable) {
      decoded.add(Normalizer.normalize(isBytes(name) ? spelt.next() : name, Normalizer.Form.NFC));
    }
    return decoded;
  }

  public static String last(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The name without its folder or extension. */
  public static String stem(String path) {
    String name = last(path);
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  public static String extension(String path) {
    String name = last(path);
    return name.contains(".")
        ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }

  private static boolean isBytes(String name) {
    return name.chars().allMatch(c -> c < 256);
  }

  private static String sortable(String path) {
    String stem = path.substring(0, path.length() - last(path).length()) + stem(path);
    return NUMBER
        .matcher(TypedText.normalise(stem).toLowerCase(Locale.ROOT))
        .replaceAll(
            number -> {
              String digits = new BigInteger(number.group()).toString();
              return "0".repeat(Math.max(0, 24 - digits.length())) + digits;
            });
  }
}
