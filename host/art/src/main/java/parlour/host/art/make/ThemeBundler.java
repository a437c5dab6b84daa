package parlour.host.art.make;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.art.ThemeFinding;
import parlour.host.art.cache.LruCache;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.event.Notices;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.ThemePackager;

/**
 * Packs a theme's folder, or the {@link PictureFolderTheme} that some pictures make, as a bundle.
 */
@Component(service = ThemePackager.class)
public final class ThemeBundler implements ThemePackager {
  static final MessageBundle TEXTS = MessageBundle.beside(ThemeBundler.class);

  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2020, 1, 1, 0, 0);
  private static final String FIRST_VERSION = "1.0.0";
  private static final int MAX_LINES = 10;

  private final Notices notices;
  private final LruCache<Boolean> reported = new LruCache<>(1 << 16, said -> 0);

  @Activate
  public ThemeBundler(@Reference Notices notices) {
    this.notices = notices;
  }

  @Override
  public byte[] make(Path path) {
    try (ThemeSource source = ThemeSource.open(path)) {
      String id = SourceNames.id(source.name());
      if (!source.hasThemeJson()) {
        PictureFolderTheme theme = new PictureFolderTheme(source);
        theme.notes().forEach(this::reportOnce);
        return jar(id, FIRST_VERSION, source.name(), theme.files());
      }
      ParsedTheme parsedTheme = source.readTheme();
      Map<String, byte[]> files = new TreeMap<>();
      for (String file : source.contents(parsedTheme)) {
        String name = file.equalsIgnoreCase(ThemeReader.FILE) ? ThemeReader.FILE : file;
        parsedTheme.theme().files().read(file).ifPresent(content -> files.put(name, content));
      }
      String title = parsedTheme.theme().name().in(Language.ENGLISH);
      return jar(
          parsedTheme.id().orElse(id), parsedTheme.version().orElse(FIRST_VERSION), title, files);
    }
  }

  @Override
  public void verify(Path jar) {
    try (ThemeSource source = ThemeSource.open(jar)) {
      ParsedTheme parsedTheme = source.readTheme();
      if (!parsedTheme.findings().isEmpty()) {
        reportOnce(
            TEXTS.message(
                "theme.flawed", parsedTheme.theme().name(), lines(parsedTheme.findings())));
      }
    }
  }

  /** The first few findings, each on a line of its own. */
  static Message lines(List<ThemeFinding> findings) {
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
    if (reported.get(message.toString()).isEmpty()) {
      reported.put(message.toString(), true);
      notices.post(message);
    }
  }

  private static byte[] jar(String id, String version, String title, Map<String, byte[]> files) {
    Manifest manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-SymbolicName", "parlour.theme." + id);
    headers.putValue("Bundle-Version", version + ".0".repeat(3 - version.split("\\.", -1).length));
    headers.putValue("Bundle-Name", title.replaceAll("\\p{Cc}", " "));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      jar.setLevel(Deflater.BEST_SPEED);
      jar.putNextEntry(entry(JarFile.MANIFEST_NAME));
      manifest.write(jar);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        jar.putNextEntry(entry(file.getKey()));
        jar.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static ZipEntry entry(String name) {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(ENTRY_TIME);
    return entry;
  }
}
