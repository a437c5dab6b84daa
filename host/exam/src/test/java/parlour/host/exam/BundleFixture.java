package parlour.host.exam;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import parlour.fixture.Tally;

/** Makes a bundle in memory. The same recipe gives the same bytes. */
final class BundleFixture {
  private static final String CODE = "parlour/fixture/";
  private static final String COMPONENT =
      """
      <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="tally" %s>
        <implementation class="parlour.fixture.Tally"/>
        <service><provide interface="parlour.api.GameModule"/></service>
      </scr:component>
      """;

  private final Manifest manifest = new Manifest();
  private final Map<String, byte[]> files = new TreeMap<>();
  private final Map<String, String> plan = new TreeMap<>();

  private BundleFixture() {
    header("Manifest-Version", "1.0");
  }

  static BundleFixture plainJar() {
    return new BundleFixture().file("readme.txt", "Hello");
  }

  static BundleFixture bundle(String symbolicName, String version) {
    return new BundleFixture()
        .header("Bundle-ManifestVersion", "2")
        .header("Bundle-SymbolicName", symbolicName)
        .header("Bundle-Version", version);
  }

  /** The game {@code tally}. */
  static BundleFixture tally(String version) {
    return game("tally", version);
  }

  static BundleFixture game(String id, String version) {
    return bundle("test." + id, version)
        .imports("")
        .header("Service-Component", "OSGI-INF/*.xml")
        .component("")
        .code("Tally")
        .code("Tally$Sum")
        .code("TallyLevels")
        .code("Bonus")
        .file(CODE + "texts.properties", "name = Game of " + id + "\nno-number = {0} is no number.")
        .plan("id", id);
  }

  static BundleFixture theme(String id, String version) {
    return bundle("parlour.theme." + id, version)
        .file("theme.json", "{\"format\": 1, \"id\": \"" + id + "\"}");
  }

  /** A library that exports the package of its own name. */
  static BundleFixture library(String name, String version) {
    return bundle(name, version).header("Export-Package", name + ";version=" + version);
  }

  BundleFixture header(String name, String value) {
    manifest.getMainAttributes().putValue(name, value);
    return this;
  }

  /** Imports the API, and this. */
  BundleFixture imports(String clause) {
    return header(
        "Import-Package",
        "parlour.api;version=\"[1.0,2)\"" + (clause.isEmpty() ? "" : "," + clause));
  }

  BundleFixture component(String attributes) {
    return file("OSGI-INF/tally.xml", COMPONENT.formatted(attributes));
  }

  /** Sets one of {@link Tally}'s properties, such as {@code play} to {@code throw}. */
  BundleFixture plan(String key, Object value) {
    plan.put(key, value.toString().replace('\\', '/'));
    file(
        CODE + "tally.properties",
        plan.entrySet().stream().map(Object::toString).collect(Collectors.joining("\n")));
    return this;
  }

  BundleFixture file(String name, String text) {
    return file(name, text.getBytes(UTF_8));
  }

  BundleFixture file(String name, byte[] content) {
    files.put(name, content);
    return this;
  }

  byte[] bytes() {
    ByteArrayOutputStream jar = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(jar)) {
      zip.putNextEntry(entry(JarFile.MANIFEST_NAME));
      manifest.write(zip);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(entry(file.getKey()));
        zip.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return jar.toByteArray();
  }

  /** Writes it as a plain copy does: in place, and not in one step. */
  Path writeTo(Path file) {
    return write(file, bytes());
  }

  static Path write(Path file, byte[] content) {
    try {
      Files.createDirectories(file.getParent());
      return Files.write(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private BundleFixture code(String name) {
    try (InputStream in = Tally.class.getResourceAsStream(name + ".class")) {
      return file(CODE + name + ".class", in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ZipEntry entry(String name) {
    ZipEntry entry = new ZipEntry(name);
    entry.setTime(1_700_000_000_000L);
    return entry;
  }
}
