package parlour.host.app.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import parlour.host.app.ProductRunner;

/** Real bundles under other names. A name of the same length keeps a class file valid. */
public final class BundleClones {
  private BundleClones() {}

  static void install(Path plugins, int games, int themes) throws IOException {
    Files.createDirectories(plugins);
    for (int i = 0; i < games; i++) {
      Files.write(plugins.resolve(gameId(i) + ".jar"), game(i, 0));
    }
    for (int i = 0; i < themes; i++) {
      String id = String.format(Locale.ROOT, "copy-%03d", i);
      Files.write(
          plugins.resolve(id + ".jar"),
          copy("plugins/midnight.jar", text -> text.replace("midnight", id)));
    }
  }

  /** The id of a clone of Lights Out. */
  public static String gameId(int number) {
    return String.format(Locale.ROOT, "lights-%03d", number);
  }

  /** Lights Out, as version 1.0.{@code patch}. */
  public static byte[] game(int number, int patch) throws IOException {
    return copy(
        "catalogue/lights-out.jar",
        text ->
            text.replace("lights-out", gameId(number))
                .replaceAll("Bundle-SymbolicName: \\S+", "Bundle-SymbolicName: " + gameId(number))
                .replaceAll("Bundle-Version: \\S+", "Bundle-Version: 1.0." + patch));
  }

  /** One of the product's jars with another version. */
  static byte[] withVersion(String jar, String version) throws IOException {
    return copy(jar, text -> text.replaceAll("Bundle-Version: \\S+", "Bundle-Version: " + version));
  }

  private static byte[] copy(String jar, UnaryOperator<String> change) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile in = new ZipFile(ProductRunner.FOLDER.resolve(jar).toFile());
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipEntry entry : Collections.list(in.entries())) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(
            change
                .apply(new String(in.getInputStream(entry).readAllBytes(), ISO_8859_1))
                .getBytes(ISO_8859_1));
      }
    }
    return bytes.toByteArray();
  }
}
