package parlour.host.authoring.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import parlour.host.art.Credit;
import parlour.host.art.Palette;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.PieceStyle;
import parlour.host.art.design.ThemeDesign;
import parlour.host.art.design.ThemeFiles;
import parlour.host.art.read.ThemeReader;
import parlour.host.authoring.source.SourceNames;
import parlour.host.authoring.write.ThemeWriter;
import parlour.host.base.profile.JsonText;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;

/**
 * One state of a theme that is being made. Immutable, so a list of these is the undo history.
 *
 * @param spare pieces that were taken out, and can be put back
 * @param notes what became of the files that it was made from
 */
public record ThemeDraft(
    Message name,
    Message about,
    Credit credit,
    Palette palette,
    ThemeDesign design,
    DraftFiles files,
    List<PieceStyle> spare,
    List<ThemeFinding> notes) {

  private static final int MAX_STEM_LENGTH = 36;

  /** A theme with nothing in it but a name. */
  public static ThemeDraft named(Message name) {
    return new ThemeDraft(
        name,
        Message.plain(""),
        Credit.NONE,
        Palette.PLAIN,
        ThemeDesign.EMPTY,
        new DraftFiles(),
        List.of(),
        List.of());
  }

  /** A copy of a theme, with all that it inherits. It reads every file, and so blocks. */
  public static ThemeDraft copyOf(Theme theme) {
    DraftFiles files = new DraftFiles();
    Map<String, String> moved = new HashMap<>();
    for (String path : theme.design().paths()) {
      String folder = theme.design().sounds().containsValue(path) ? "sounds/" : "pictures/";
      moved.put(path, files.add(folder, path, theme.files().read(path).orElse(new byte[0])));
    }
    List<String> documents =
        theme.credit().documents().stream()
            .flatMap(
                path ->
                    theme.files().read(path).map(content -> files.add("", path, content)).stream())
            .toList();
    return new ThemeDraft(
        theme.name(),
        theme.about(),
        theme.credit().withDocuments(documents),
        theme.palette(),
        theme.design().mapPaths(path -> moved.getOrDefault(path, path)),
        files,
        List.of(),
        List.of());
  }

  /** The id that its name gives. */
  public String id() {
    return SourceNames.id(name.in(Language.ENGLISH));
  }

  /** An id, and then {@code ID-2}, {@code ID-3} and so on, for when it is taken. */
  public static Stream<String> idsLike(String id) {
    String stem = id.substring(0, Math.min(id.length(), MAX_STEM_LENGTH));
    return Stream.iterate(1, copy -> copy + 1).map(copy -> copy == 1 ? id : stem + "-" + copy);
  }

  /** The pieces for all games. */
  public List<PieceStyle> pieces() {
    return design.roles().pieces();
  }

  /** The theme that it is now, for painting. Its fingerprint follows only what can be seen. */
  public Theme theme() {
    StringBuilder state = new StringBuilder(ThemeWriter.appearance(palette, design).toString());
    design.paths().forEach(path -> state.append(' ').append(files.checksum(path)));
    String fingerprint = UUID.nameUUIDFromBytes(state.toString().getBytes(UTF_8)).toString();
    return new Theme(
        "draft",
        fingerprint,
        ThemeReader.FORMAT,
        name,
        about,
        credit,
        palette,
        design,
        files,
        ThemeFiles.NONE);
  }

  /** The files of the finished theme by path, with a {@code theme.json} that gives this id. */
  public Map<String, byte[]> finish(String id) {
    Map<String, byte[]> all = new TreeMap<>();
    Stream.concat(design.paths().stream(), credit.documents().stream())
        .forEach(path -> files.read(path).ifPresent(content -> all.put(path, content)));
    all.put(ThemeReader.FILE, JsonText.write(ThemeWriter.write(id, theme())));
    return all;
  }

  public ThemeDraft withName(Message name) {
    return new ThemeDraft(name, about, credit, palette, design, files, spare, notes);
  }

  public ThemeDraft withAbout(Message about) {
    return new ThemeDraft(name, about, credit, palette, design, files, spare, notes);
  }

  public ThemeDraft withCredit(Credit credit) {
    return new ThemeDraft(name, about, credit, palette, design, files, spare, notes);
  }

  public ThemeDraft withPalette(Palette palette) {
    return new ThemeDraft(name, about, credit, palette, design, files, spare, notes);
  }

  public ThemeDraft withDesign(ThemeDesign design) {
    return new ThemeDraft(name, about, credit, palette, design, files, spare, notes);
  }

  public ThemeDraft withSpare(List<PieceStyle> spare) {
    return new ThemeDraft(name, about, credit, palette, design, files, spare, notes);
  }

  public ThemeDraft withNotes(List<ThemeFinding> notes) {
    return new ThemeDraft(name, about, credit, palette, design, files, spare, notes);
  }

  /** A copy with one more licence or other note. */
  public ThemeDraft withDocument(String origin, byte[] content) {
    return withCredit(
        credit.withDocuments(
            Stream.concat(credit.documents().stream(), Stream.of(files.add("", origin, content)))
                .toList()));
  }
}
