package parlour.host.authoring.make;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.osgi.framework.Version;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.art.ThemeFinding;
import parlour.host.art.paint.ImageFileCache;
import parlour.host.art.read.ParsedTheme;
import parlour.host.authoring.check.ThemeChecker;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.source.InstalledBundles;
import parlour.host.authoring.source.SourceNames;
import parlour.host.authoring.source.ThemeSource;
import parlour.host.authoring.write.ThemeZip;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.ThemePackager;

/** Packs a theme's folder, a KDE theme or some pictures as a bundle, and says what is amiss. */
@Component(service = ThemePackager.class)
public final class ThemeBundler implements ThemePackager {
  static final MessageBundle TEXTS = MessageBundle.beside(ThemeBundler.class);

  private static final String FIRST_VERSION = "1.0.0";
  private static final int MAX_LINES = 10;

  private final InstalledBundles installed;
  private final Notices notices;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();

  @Activate
  public ThemeBundler(@Reference Profile profile, @Reference Notices notices) {
    this.installed = new InstalledBundles(profile);
    this.notices = notices;
  }

  @Override
  public boolean accepts(Path file) {
    return ThemeSource.isKdeDownload(file);
  }

  @Override
  public byte[] make(Path path) {
    try (ThemeSource source = ThemeSource.open(path)) {
      if (!source.hasThemeJson()) {
        ThemeDraft draft = new ThemeImporter(installed).importFrom(source);
        report("files.noted", draft.name(), draft.notes());
        String id = freeId(path, source, Optional.empty(), FIRST_VERSION);
        return jar(path, id, FIRST_VERSION, draft.name(), draft.finish(id));
      }
      ParsedTheme parsed = source.readTheme(installed::describe);
      report("files.noted", parsed.theme().name(), ThemeImporter.unusedFiles(source, parsed));
      Map<String, byte[]> files = new TreeMap<>();
      source
          .contents(parsed)
          .forEach(
              file ->
                  parsed.theme().files().read(file).ifPresent(content -> files.put(file, content)));
      String version = parsed.version().orElse(FIRST_VERSION);
      return jar(
          path, freeId(path, source, parsed.id(), version), version, parsed.theme().name(), files);
    }
  }

  @Override
  public void verify(Path jar) {
    try (ThemeSource source = ThemeSource.open(jar)) {
      ParsedTheme parsed = source.readTheme(installed::describe);
      report(
          "theme.flawed",
          parsed.theme().name(),
          new ThemeChecker(parsed, new ImageFileCache()).check());
    }
  }

  /** The first few findings, mistakes before notes, each on a line of its own. */
  static Message lines(List<ThemeFinding> all) {
    List<ThemeFinding> findings =
        all.stream().sorted(Comparator.comparing(ThemeFinding::isNote)).toList();
    List<Message> lines = new ArrayList<>();
    findings.stream().limit(MAX_LINES).forEach(finding -> lines.add(finding.message()));
    if (findings.size() > MAX_LINES) {
      lines.add(TEXTS.message("lines.more", findings.size() - MAX_LINES));
    }
    return lines.stream()
        .reduce(Message.plain(""), (above, line) -> TEXTS.message("lines", above, line));
  }

  // One source is made more than once: to be shown, to be installed, and at each edit.
  private void reportOnce(Message message) {
    if (reported.add(message.toString())) {
      notices.post(message);
    }
  }

  private void report(String text, Message theme, List<ThemeFinding> findings) {
    if (!findings.isEmpty()) {
      reportOnce(TEXTS.message(text, theme, lines(findings)));
    }
  }

  private String freeId(Path path, ThemeSource source, Optional<String> stated, String version) {
    String wanted = stated.orElse(SourceNames.id(source.name()));
    // Whoever states an id in the plug-ins folder itself means it, and 1.0.0 took it so.
    if (stated.isPresent() && path.toAbsolutePath().startsWith(installed.profile().plugins())) {
      return wanted;
    }
    String id =
        ThemeIds.choose(
            new ThemeIds.IdRequest(
                wanted, stated.isPresent(), version, InstalledBundles.originOf(path)),
            installed.themes());
    if (!id.equals(wanted)) {
      reportOnce(TEXTS.message("id.taken", wanted, id));
    }
    return id;
  }

  private static byte[] jar(
      Path source, String id, String version, Message title, Map<String, byte[]> files) {
    Manifest manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-SymbolicName", InstalledBundles.THEME_PREFIX + id);
    headers.putValue("Bundle-Version", new Version(version).toString());
    headers.putValue("Bundle-Name", title.in(Language.ENGLISH).replaceAll("\\p{Cc}", " "));
    headers.putValue(InstalledBundles.ORIGIN, InstalledBundles.originOf(source));
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    try {
      manifest.write(written);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, byte[]> entries =
        new LinkedHashMap<>(Map.of(JarFile.MANIFEST_NAME, written.toByteArray()));
    entries.putAll(files);
    return ThemeZip.of(entries);
  }
}
