package parlour.host.art.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.host.art.Credit;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.RoleStyles;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.design.ThemeFiles;
import parlour.host.art.json.JsonCursor;
import parlour.host.art.json.JsonFaults;
import parlour.host.art.script.SoundRole;
import parlour.host.base.profile.JsonText;
import parlour.host.base.text.EncodingGuesser;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.image.PictureRef;

/** Reads {@code theme.json}, which docs/themes.md describes. It opens no picture. */
public final class ThemeReader {
  /** The file that describes a theme. */
  public static final String FILE = "theme.json";

  /** The latest format, which is also the one that is written. */
  public static final int FORMAT = 2;

  /** Starts the paths of a parent's files. No path of the theme's own can start so. */
  public static final String INHERITED = "../";

  static final MessageBundle TEXTS = MessageBundle.beside(ThemeReader.class);
  static final List<String> KEYS =
      Stream.concat(
              Stream.of(
                  "$schema format id version name about author license homepage extends"
                      .split(" ")),
              Stream.concat(
                  Stream.of("palette", "backdrop", "scrim", "corner", "sounds", "games"),
                  RoleStylesReader.KEYS.stream()))
          .toList();
  static final List<String> SOUNDS = JsonCursor.words(SoundRole.class);

  private static final String ID = "[a-z0-9][a-z0-9-]{0,39}";
  private static final String VERSION = "\\d{1,9}(\\.\\d{1,9}){0,2}";
  private static final Pattern PATH =
      Pattern.compile(
          "(?i)\"[^\"\\n]{1,400}\\.(svgz?|png|jpe?g|gif|bmp|webp|tiff?|wav|ogg)(#[-\\w]{1,80})?\"");
  private static final Pattern DOCUMENT =
      Pattern.compile(
          "(?is).*\\.(txt|md|copyright|license)|(.*/)?(licen[cs]e|copying|readme|authors|credits|notice)[^./]*");

  private final ThemePathResolver paths;
  private final Function<String, JsonCursor> fields;
  private final JsonFaults faults = new JsonFaults();
  private final boolean firstFormat;
  private final PictureRefReader pictures;

  private ThemeReader(Collection<String> entries, ThemeFiles files) {
    this.paths = new ThemePathResolver(entries);
    byte[] json =
        paths.find(FILE).flatMap(files::read).orElseThrow(() -> TEXTS.error("theme.none"));
    this.fields =
        new JsonCursor(JsonText.read(FILE, withForwardSlashes(json)), "", faults).fields(KEYS);
    // Nothing that was released extends another theme, so one that does gets the later defaults.
    this.firstFormat = format(fields.apply("format")) == 1 && !fields.apply("extends").isPresent();
    this.pictures = new PictureRefReader(paths, !firstFormat);
  }

  /**
   * Reads a theme. A wrong value becomes a finding, and takes its default.
   *
   * @param entries the paths of all its files
   * @param parents finds the theme that it extends
   * @throws UserFacingException if {@code theme.json} is missing, is not JSON, or is in a later
   *     format
   */
  public static ParsedTheme read(
      String id,
      String fingerprint,
      Collection<String> entries,
      ThemeFiles files,
      Function<String, Optional<Theme>> parents) {
    ThemeReader reader = new ThemeReader(entries, files);
    Function<String, JsonCursor> fields = reader.fields;
    Optional<String> parentId = ThemeValues.matching(fields.apply("extends"), "expected.id", ID);
    Optional<Theme> parent = parentId.flatMap(parents);
    Optional<String> missing = parentId.filter(unknown -> parent.isEmpty());
    missing.ifPresent(name -> fields.apply("extends").fault(TEXTS.message("parent.missing", name)));
    Theme base = parent.orElse(Theme.plain());
    ThemeFiles inherited = base.files();
    Theme theme =
        new Theme(
            id,
            fingerprint + parent.map(found -> "+" + found.fingerprint()).orElse(""),
            reader.firstFormat ? 1 : FORMAT,
            ThemeValues.words(fields.apply("name")).orElse(Message.plain(id)),
            ThemeValues.words(fields.apply("about")).orElse(Message.plain("")),
            reader.credit(entries, base.credit()),
            PaletteReader.read(fields.apply("palette"), parent.map(Theme::palette)),
            reader.design(base.design().mapPaths(path -> INHERITED + path)),
            parent.isEmpty()
                ? files
                : path ->
                    path.startsWith(INHERITED)
                        ? inherited.read(path.substring(INHERITED.length()))
                        : files.read(path),
            ThemeFiles.NONE);
    Optional<String> ownId = ThemeValues.matching(fields.apply("id"), "expected.id", ID);
    Optional<String> version =
        ThemeValues.matching(fields.apply("version"), "expected.version", VERSION);
    List<ThemeFinding> findings =
        reader.faults.listed().stream()
            .map(fault -> new ThemeFinding(FILE, fault.path(), fault.advice()))
            .toList();
    return new ParsedTheme(theme, findings, reader.pictures.pictures(), ownId, version, missing);
  }

  /** Whether a file is a licence or some other note that goes wherever the theme does. */
  public static boolean isDocument(String path) {
    return DOCUMENT.matcher(path).matches() && !path.startsWith("META-INF/");
  }

  private static int format(JsonCursor cursor) {
    if (!cursor.isPresent()) {
      cursor.fault(TEXTS.message("format.missing", FORMAT));
    }
    int format = cursor.number(1, 1_000_000_000).orElse(1.0).intValue();
    if (format > FORMAT) {
      throw TEXTS.error("format.later", cursor.quoted(), FORMAT);
    }
    return format;
  }

  /** A parent's pictures keep their credit, so its author and licence follow the theme's own. */
  private Credit credit(Collection<String> entries, Credit parent) {
    return new Credit(
        followedBy(fields.apply("author"), parent.author()),
        followedBy(fields.apply("license"), parent.license()),
        ThemeValues.line(fields.apply("homepage")).orElse(""),
        Stream.concat(
                entries.stream().filter(ThemeReader::isDocument),
                parent.documents().stream().map(path -> INHERITED + path))
            .toList());
  }

  private static String followedBy(JsonCursor own, String inherited) {
    return Stream.concat(ThemeValues.line(own).stream(), Stream.of(inherited))
        .filter(part -> !part.isEmpty())
        .distinct()
        .collect(Collectors.joining("; "));
  }

  private ThemeDesign design(ThemeDesign parent) {
    JsonCursor backdrop = fields.apply("backdrop");
    RoleStylesReader roles = new RoleStylesReader(pictures);
    Optional<PictureRef> picture =
        !backdrop.isPresent()
            ? parent.backdrop()
            : isFalse(backdrop) ? Optional.empty() : pictures.read(backdrop, false);
    RoleStyles general = roles.read(fields);
    Map<String, RoleStyles> games = new HashMap<>();
    fields
        .apply("games")
        .members()
        .forEach(
            (game, cursor) ->
                games.put(
                    game.toLowerCase(Locale.ROOT),
                    roles.read(cursor.fields(RoleStylesReader.KEYS))));
    return new ThemeDesign(
            picture,
            fields.apply("scrim").number(0, 1).orElse(backdrop.isPresent() ? 0 : parent.scrim()),
            fields.apply("corner").number(0, 0.5).orElse(parent.corner()),
            sounds(fields.apply("sounds")),
            general,
            games)
        .extending(parent);
  }

  private Map<String, String> sounds(JsonCursor cursor) {
    Map<String, String> sounds = new HashMap<>();
    Function<String, JsonCursor> byRole = cursor.fields(SOUNDS);
    for (String role : SOUNDS) {
      JsonCursor sound = byRole.apply(role);
      if (isFalse(sound) || (firstFormat && cursor.isPresent())) {
        sounds.put(role, ThemeDesign.SILENCE);
      }
      if (!isFalse(sound)) {
        paths.resolve(sound, sound.string().orElse("")).ifPresent(path -> sounds.put(role, path));
      }
    }
    return sounds;
  }

  private static boolean isFalse(JsonCursor cursor) {
    return cursor.value().equals(new JsonPrimitive(false));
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
