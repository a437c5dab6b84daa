package parlour.host.authoring.make;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import parlour.host.art.ThemeFinding;
import parlour.host.art.read.ParsedTheme;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.source.DesktopFile;
import parlour.host.authoring.source.InstalledBundles;
import parlour.host.authoring.source.ThemeSource;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/**
 * Makes a draft from a KDE theme or from pictures, and accounts for the files that are left over.
 */
public record ThemeImporter(InstalledBundles installed) {
  /**
   * The theme that a source with no {@code theme.json} makes.
   *
   * @throws UserFacingException if nothing in it can be used
   */
  public ThemeDraft importFrom(ThemeSource source) {
    Map<String, DesktopFile> kde = source.kdeThemes();
    return kde.isEmpty()
        ? addTo(ThemeDraft.named(Message.plain(source.name())), source)
        : new KdeThemeImporter(source).importFirst(kde);
  }

  /** A draft with a source's pictures, sounds and notes added. */
  public ThemeDraft addTo(ThemeDraft draft, ThemeSource source) {
    Set<String> artNames = new HashSet<>();
    installed.artNames().values().forEach(artNames::addAll);
    return new PictureFolderImporter(source, artNames, draft).importAll();
  }

  /** A note on each file beside a {@code theme.json} that the theme does not use. */
  public static List<ThemeFinding> unusedFiles(ThemeSource source, ParsedTheme theme) {
    Set<String> used = new HashSet<>(source.contents(theme));
    used.addAll(List.of("theme.schema.json", "pom.xml"));
    return Stream.concat(
            source.paths().stream().filter(path -> !used.contains(path)), source.outside().stream())
        .filter(path -> !path.startsWith("META-INF/"))
        .map(path -> ThemeFinding.note(path, ThemeBundler.TEXTS.message("file.unused")))
        .toList();
  }
}
