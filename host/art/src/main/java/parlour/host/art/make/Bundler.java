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
import parlour.host.art.Finding;
import parlour.host.art.cache.Recent;
import parlour.host.art.read.Reading;
import parlour.host.art.read.ThemeReader;
import parlour.host.core.event.Notices;
import parlour.host.core.plugin.ThemeMaker;
import parlour.host.core.text.Language;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;

/** Packs a theme's folder, or the {@link Album} that some pictures make, as a bundle. */
@Component(service = ThemeMaker.class)
public final class Bundler implements ThemeMaker {
  static final Phrasebook TEXTS = Phrasebook.beside(Bundler.class);

  private static final LocalDateTime ALWAYS = LocalDateTime.of(2020, 1, 1, 0, 0);
  private static final String FIRST_VERSION = "1.0.0";
  private static final int MOST_LINES = 10;

  private final Notices notices;
  private final Recent<Boolean> told = new Recent<>(1 << 16, said -> 0);

  @Activate
  public Bundler(@Reference Notices notices) {
    this.notices = notices;
  }

  @Override
  public byte[] make(Path path) {
    try (Source source = Source.open(path)) {
      String id = Names.id(source.name());
      if (!source.isDescribed()) {
        Album album = new Album(source);
        album.notes().forEach(this::tellOnce);
        return jar(id, FIRST_VERSION, source.name(), album.files());
      }
      Reading reading = source.readTheme();
      Map<String, byte[]> files = new TreeMap<>();
      for (String file : source.contents(reading)) {
        String name = file.equalsIgnoreCase(ThemeReader.FILE) ? ThemeReader.FILE : file;
        reading.theme().files().read(file).ifPresent(content -> files.put(name, content));
      }
      String title = reading.theme().name().in(Language.ENGLISH);
      return jar(reading.id().orElse(id), reading.version().orElse(FIRST_VERSION), title, files);
    }
  }

  @Override
  public void verify(Path jar) {
    try (Source source = Source.open(jar)) {
      Reading reading = source.readTheme();
      if (!reading.findings().isEmpty()) {
        tellOnce(TEXTS.message("theme.flawed", reading.theme().name(), lines(reading.findings())));
      }
    }
  }

  /** The first few findings, each on a line of its own. */
  static Message lines(List<Finding> findings) {
    List<Message> lines = new ArrayList<>();
    findings.stream().limit(MOST_LINES).forEach(finding -> lines.add(finding.message()));
    if (findings.size() > MOST_LINES) {
      lines.add(TEXTS.message("lines.more", findings.size() - MOST_LINES));
    }
    return lines.stream()
        .reduce(Message.plain(""), (above, line) -> TEXTS.message("lines", above, line));
  }

  // One source is made more than once: to be shown, to be installed, and at each edit.
  private void tellOnce(Message message) {
    if (told.get(message.toString()).isEmpty()) {
      told.put(message.toString(), true);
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
    entry.setTimeLocal(ALWAYS);
    return entry;
  }
}
