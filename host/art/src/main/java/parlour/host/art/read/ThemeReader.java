package parlour.host.art.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static parlour.host.art.read.JsonCursor.TEXTS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.api.Surface;
import parlour.host.art.Theme;
import parlour.host.art.design.Colours;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.design.ThemeDesign.PieceStyle;
import parlour.host.art.design.ThemeDesign.RoleStyles;
import parlour.host.art.design.ThemeDesign.SurfaceStyle;
import parlour.host.art.design.ThemeFiles;
import parlour.host.base.profile.JsonText;
import parlour.host.base.settings.Setting;
import parlour.host.base.text.EncodingGuesser;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/** Reads format 1 of {@code theme.json}, which docs/themes.md describes. It opens no picture. */
public final class ThemeReader {
  /** The file that describes a theme. */
  public static final String FILE = "theme.json";

  static final List<String> KEYS =
      List.of(
          "$schema",
          "format",
          "id",
          "version",
          "name",
          "about",
          "palette",
          "backdrop",
          "corner",
          "surfaces",
          "ranks",
          "pieces",
          "art",
          "sounds",
          "games");
  static final List<String> GAME_KEYS = List.of("surfaces", "ranks", "pieces", "art");
  static final List<String> SURFACES =
      List.of("board", "cell", "tile", "tile-back", "tray", "wall");
  static final List<String> FACE_KEYS = List.of("fill", "edge", "text", "picture", "portrait");
  static final List<String> PIECE_KEYS = List.of("picture", "name", "colour", "frame");
  static final List<String> SOUNDS =
      List.of("pick", "swap", "clear", "merge", "refuse", "win", "lose");

  private static final int FORMAT = 1;
  private static final String ID = "[a-z0-9][a-z0-9-]{0,39}";
  private static final String VERSION = "\\d{1,9}(\\.\\d{1,9}){0,2}";
  private static final Pattern PATH =
      Pattern.compile("(?i)\"[^\"\\n]{1,400}\\.(svg|png|jpe?g|gif|bmp|wav)\"");

  private final ThemePathResolver names;
  private final Map<String, String> pictures = new LinkedHashMap<>();

  private ThemeReader(Collection<String> entries) {
    this.names = new ThemePathResolver(entries);
  }

  /**
   * Reads a theme, forgiving whatever can be done without.
   *
   * @param entries the paths of all its files
   * @throws UserFacingException if {@code theme.json} is missing, is not JSON, or is in a later
   *     format
   */
  public static ParsedTheme read(
      String id, String fingerprint, Collection<String> entries, ThemeFiles files) {
    return new ThemeReader(entries).read(id, fingerprint, files);
  }

  private ParsedTheme read(String id, String fingerprint, ThemeFiles files) {
    byte[] json =
        names.find(FILE).flatMap(files::read).orElseThrow(() -> TEXTS.error("theme.none"));
    JsonCursor root =
        new JsonCursor(JsonText.read(FILE, withForwardSlashes(json)), "", new ArrayList<>());
    Function<String, JsonCursor> fields = root.fields(KEYS);
    requireFormat(fields.apply("format"));
    Theme theme =
        new Theme(
            id,
            fingerprint,
            fields.apply("name").words().orElse(Message.plain(id)),
            fields.apply("about").words().orElse(Message.plain("")),
            PaletteReader.read(fields.apply("palette")),
            design(fields),
            files);
    Optional<String> ownId = matching(fields.apply("id"), "expected.id", ID);
    Optional<String> version = matching(fields.apply("version"), "expected.version", VERSION);
    return new ParsedTheme(theme, List.copyOf(root.findings()), pictures, ownId, version);
  }

  private static void requireFormat(JsonCursor cursor) {
    if (!cursor.isPresent()) {
      cursor.fault("format.missing");
    } else if (cursor.number("expected.format", FORMAT, 1e9).orElse(0.0) >= FORMAT + 1) {
      throw TEXTS.error("format.later", cursor.quoted(), FORMAT);
    }
  }

  private ThemeDesign design(Function<String, JsonCursor> fields) {
    Optional<String> backdrop = picture(fields.apply("backdrop"));
    double corner =
        fields.apply("corner").number("expected.corner", 0, 0.5).orElse(ThemeDesign.EMPTY.corner());
    RoleStyles roles = roles(fields);
    Map<String, String> sounds = new HashMap<>();
    Function<String, JsonCursor> byRole = fields.apply("sounds").fields(SOUNDS);
    SOUNDS.forEach(
        role -> names.resolve(byRole.apply(role)).ifPresent(path -> sounds.put(role, path)));
    Map<String, RoleStyles> games = new HashMap<>();
    fields
        .apply("games")
        .members()
        .forEach((game, cursor) -> games.put(lower(game), roles(cursor.fields(GAME_KEYS))));
    return new ThemeDesign(backdrop, corner, sounds, roles, games);
  }

  private RoleStyles roles(Function<String, JsonCursor> fields) {
    Map<Surface, SurfaceStyle> surfaces = new EnumMap<>(Surface.class);
    Function<String, JsonCursor> byName = fields.apply("surfaces").fields(SURFACES);
    for (Surface surface : Surface.values()) {
      surfaces.put(surface, face(byName.apply(lower(surface.name()).replace('_', '-'))));
    }
    List<SurfaceStyle> ranks = fields.apply("ranks").items().stream().map(this::face).toList();
    Set<String> taken = new HashSet<>();
    List<PieceStyle> pieces =
        fields.apply("pieces").items().stream().map(cursor -> piece(cursor, taken)).toList();
    Map<String, String> art = new HashMap<>();
    fields
        .apply("art")
        .members()
        .forEach((name, cursor) -> picture(cursor).ifPresent(path -> art.put(lower(name), path)));
    return new RoleStyles(surfaces, ranks, pieces, art);
  }

  private SurfaceStyle face(JsonCursor cursor) {
    if (cursor.value().isJsonPrimitive()) {
      return new SurfaceStyle(
          cursor.colour(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }
    Function<String, JsonCursor> fields = cursor.fields(FACE_KEYS);
    Optional<Integer> fill = fields.apply("fill").colour();
    Optional<Integer> text = opaque(fields.apply("text"));
    // What a translucent fill comes to depends on the board; the painter sees to its ink.
    if (text.isPresent() && fill.isPresent() && Colours.alpha(fill.get()) == 255) {
      int cure = Colours.legible(text.get(), Colours.LARGE_CONTRAST, fill.get());
      if (cure != text.get()) {
        PaletteReader.weak(
            fields.apply("text"), text.get(), fill.get(), Colours.LARGE_CONTRAST, cure);
      }
    }
    return new SurfaceStyle(
        fill,
        fields.apply("edge").colour(),
        text,
        picture(fields.apply("picture")),
        picture(fields.apply("portrait")));
  }

  /** A faulty entry keeps its place, so that the kinds after it keep their pictures. */
  private PieceStyle piece(JsonCursor cursor, Set<String> taken) {
    if (cursor.value().isJsonPrimitive()) {
      return new PieceStyle(ownPicture(cursor, taken), Optional.empty(), Optional.empty(), true);
    }
    Function<String, JsonCursor> fields = cursor.fields(PIECE_KEYS);
    Optional<String> picture = ownPicture(fields.apply("picture"), taken);
    boolean lost = picture.isEmpty() && fields.apply("picture").isPresent();
    return new PieceStyle(
        picture,
        fields.apply("name").words().filter(name -> !lost),
        opaque(fields.apply("colour")),
        fields.apply("frame").as("expected.truth", Setting::parseBoolean).orElse(true));
  }

  private Optional<String> ownPicture(JsonCursor cursor, Set<String> taken) {
    Optional<String> path = picture(cursor);
    if (path.isPresent() && !taken.add(path.get())) {
      cursor.fault("piece.repeated", path.get());
      return Optional.empty();
    }
    return path;
  }

  private Optional<String> picture(JsonCursor cursor) {
    Optional<String> path = names.resolve(cursor);
    path.ifPresent(found -> pictures.putIfAbsent(found, cursor.key()));
    return path;
  }

  private static Optional<Integer> opaque(JsonCursor cursor) {
    return cursor.colour().map(colour -> colour | Colours.BLACK);
  }

  private static Optional<String> matching(JsonCursor cursor, String expected, String pattern) {
    return cursor.as(
        expected, text -> Optional.of(lower(text)).filter(word -> word.matches(pattern)));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** To JSON, the lone backslash of a pasted Windows path is an error or, worse, a tab. */
  private static byte[] withForwardSlashes(byte[] json) {
    if (json.length > JsonText.MAX_BYTES) {
      return json;
    }
    String text = EncodingGuesser.decode(json);
    if (text.indexOf('\\') < 0) {
      return json;
    }
    return PATH.matcher(text)
        .replaceAll(
            path ->
                Matcher.quoteReplacement(
                    path.group().replaceAll("\\\\[\\\\/]|\\\\(?!u\\p{XDigit}{4})", "/")))
        .getBytes(UTF_8);
  }
}
