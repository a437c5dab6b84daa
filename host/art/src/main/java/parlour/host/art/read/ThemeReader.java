package parlour.host.art.read;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import parlour.api.Ink;
import parlour.api.Surface;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.Colours;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.design.ThemeDesign.PieceStyle;
import parlour.host.art.design.ThemeDesign.RoleStyles;
import parlour.host.art.design.ThemeDesign.SurfaceStyle;
import parlour.host.art.design.ThemeFiles;
import parlour.host.art.design.ThemeLimits;
import parlour.host.art.json.JsonCursor;
import parlour.host.art.json.JsonFaults;
import parlour.host.art.script.SoundRole;
import parlour.host.base.profile.JsonText;
import parlour.host.base.text.EncodingGuesser;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** Reads format 1 of {@code theme.json}, which docs/themes.md describes. It opens no picture. */
public final class ThemeReader {
  /** The file that describes a theme. */
  public static final String FILE = "theme.json";

  static final MessageBundle TEXTS = MessageBundle.beside(ThemeReader.class);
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
          "inks",
          "sounds",
          "games");
  static final List<String> GAME_KEYS = List.of("surfaces", "ranks", "pieces", "art", "inks");
  static final List<String> SURFACES = JsonCursor.words(Surface.class);
  static final List<String> FACE_KEYS = List.of("fill", "edge", "text", "picture", "portrait");
  static final List<String> PIECE_KEYS = List.of("picture", "name", "colour", "frame");
  static final List<String> SOUNDS = JsonCursor.words(SoundRole.class);
  static final List<String> INKS = JsonCursor.words(Ink.class);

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
   * Reads a theme. A wrong value becomes a finding, and takes its default.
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
        new JsonCursor(JsonText.read(FILE, withForwardSlashes(json)), "", new JsonFaults());
    Function<String, JsonCursor> fields = root.fields(KEYS);
    requireFormat(fields.apply("format"));
    Theme theme =
        new Theme(
            id,
            fingerprint,
            ThemeValues.words(fields.apply("name")).orElse(Message.plain(id)),
            ThemeValues.words(fields.apply("about")).orElse(Message.plain("")),
            PaletteReader.read(fields.apply("palette")),
            design(fields),
            files);
    Optional<String> ownId = ThemeValues.matching(fields.apply("id"), "expected.id", ID);
    Optional<String> version =
        ThemeValues.matching(fields.apply("version"), "expected.version", VERSION);
    return new ParsedTheme(
        theme,
        root.faults().listed().stream()
            .map(fault -> new ThemeFinding(FILE, fault.path(), fault.advice()))
            .toList(),
        pictures,
        ownId,
        version);
  }

  private static void requireFormat(JsonCursor cursor) {
    if (!cursor.isPresent()) {
      cursor.fault(TEXTS.message("format.missing"));
    } else if (cursor.number(FORMAT, 1_000_000_000).orElse(0.0) >= FORMAT + 1) {
      throw TEXTS.error("format.later", cursor.quoted(), FORMAT);
    }
  }

  private ThemeDesign design(Function<String, JsonCursor> fields) {
    Optional<String> backdrop = picture(fields.apply("backdrop"));
    double corner = fields.apply("corner").number(0, 0.5).orElse(ThemeDesign.EMPTY.corner());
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
      surfaces.put(surface, face(byName.apply(JsonCursor.word(surface))));
    }
    List<SurfaceStyle> ranks =
        fields.apply("ranks").items(ThemeLimits.ENTRIES).stream().map(this::face).toList();
    Set<String> taken = new HashSet<>();
    List<PieceStyle> pieces =
        fields.apply("pieces").items(ThemeLimits.ENTRIES).stream()
            .map(cursor -> piece(cursor, taken))
            .toList();
    Map<String, String> art = new HashMap<>();
    fields
        .apply("art")
        .members()
        .forEach((name, cursor) -> picture(cursor).ifPresent(path -> art.put(lower(name), path)));
    Map<Ink, Integer> inks = new EnumMap<>(Ink.class);
    Function<String, JsonCursor> byInk = fields.apply("inks").fields(INKS);
    for (Ink ink : Ink.values()) {
      ThemeValues.opaqueColour(byInk.apply(JsonCursor.word(ink)))
          .ifPresent(colour -> inks.put(ink, colour));
    }
    return new RoleStyles(surfaces, ranks, pieces, art, inks);
  }

  private SurfaceStyle face(JsonCursor cursor) {
    if (cursor.value().isJsonPrimitive()) {
      return new SurfaceStyle(
          ThemeValues.colour(cursor),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty());
    }
    Function<String, JsonCursor> fields = cursor.fields(FACE_KEYS);
    Optional<Integer> fill = ThemeValues.colour(fields.apply("fill"));
    Optional<Integer> text = ThemeValues.opaqueColour(fields.apply("text"));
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
        ThemeValues.colour(fields.apply("edge")),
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
        ThemeValues.words(fields.apply("name")).filter(name -> !lost),
        ThemeValues.opaqueColour(fields.apply("colour")),
        fields.apply("frame").truth().orElse(true));
  }

  private Optional<String> ownPicture(JsonCursor cursor, Set<String> taken) {
    Optional<String> path = picture(cursor);
    if (path.isPresent() && !taken.add(path.get())) {
      cursor.fault(TEXTS.message("piece.repeated", path.get()));
      return Optional.empty();
    }
    return path;
  }

  private Optional<String> picture(JsonCursor cursor) {
    Optional<String> path = names.resolve(cursor);
    path.ifPresent(found -> pictures.putIfAbsent(found, cursor.path()));
    return path;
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
