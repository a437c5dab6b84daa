package parlour.host.authoring.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import parlour.host.art.design.ThemeLimits;
import parlour.host.art.json.JsonCursor;
import parlour.host.base.text.Message;

/**
 * The {@code .desktop} file that describes one of KDE's themes.
 *
 * @param kind what its first group says that it is
 * @param entries that group's values, by key
 */
public record DesktopFile(KdeThemeKind kind, Map<String, String> entries) {
  /** No real one comes near this size. */
  static final int MAX_BYTES = 256 << 10;

  private static final Map<String, KdeThemeKind> GROUPS =
      Map.of(
          "[KGameTheme]",
          KdeThemeKind.GAME,
          "[KMahjonggTileset]",
          KdeThemeKind.TILE_SET,
          "[KMahjonggBackground]",
          KdeThemeKind.BACKGROUND);

  /** The kinds of theme that are read, the most complete first. */
  public enum KdeThemeKind {
    GAME,
    TILE_SET,
    BACKGROUND
  }

  /** Reads a file's content, unless it describes something else, such as a program. */
  public static Optional<DesktopFile> parse(byte[] content) {
    KdeThemeKind kind = null;
    Map<String, String> entries = new HashMap<>();
    for (String line :
        new String(content, UTF_8).replace("\uFEFF", "").lines().map(String::strip).toList()) {
      if (line.startsWith("[")) {
        if (kind != null) {
          break;
        }
        kind = GROUPS.get(line);
      } else if (kind != null && line.contains("=")) {
        String[] parts = line.split("=", 2);
        entries.put(
            parts[0].strip(),
            JsonCursor.oneLine(parts[1].replaceAll("\\\\[snt]", " "), ThemeLimits.TEXT));
      }
    }
    return kind == null ? Optional.empty() : Optional.of(new DesktopFile(kind, entries));
  }

  /** Reads a file, if it is named and written as one of KDE's themes. */
  public static Optional<DesktopFile> read(Path file) {
    if (!isNamedAsOne(SourceNames.ofFile(file)) || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(file)) {
      return parse(in.readNBytes(MAX_BYTES));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  static boolean isNamedAsOne(String path) {
    return SourceNames.extension(path).equals("desktop");
  }

  /** A value, or the empty string. */
  public String get(String key) {
    return entries.getOrDefault(key, "");
  }

  /** A value with its Chinese translation. */
  public Optional<Message> words(String key) {
    return Optional.of(get(key))
        .filter(text -> !text.isEmpty())
        .map(
            text ->
                Message.translated(
                    Map.of("en", text, "zh", entries.getOrDefault(key + "[zh_CN]", text))));
  }

  /** The name of the picture file, which lies beside it. */
  public String pictureName() {
    return SourceNames.last(get("FileName").replace('\\', '/'));
  }
}
