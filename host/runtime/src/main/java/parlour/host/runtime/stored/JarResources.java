package parlour.host.runtime.stored;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.osgi.framework.Constants;

/** Reads a game's texts, pictures and scripts from its jar, so that the game need not run. */
public record JarResources(Path jar, String folder) {
  private static final int MAX_BYTES = 32 << 20;

  /** As {@link Class#getResourceAsStream} finds it; none if it is over the limit. */
  public Optional<byte[]> read(String name) {
    String path = name.startsWith("/") ? name.substring(1) : folder + name;
    try (JarFile file = new JarFile(jar.toFile(), false)) {
      JarEntry entry = file.getJarEntry(path);
      if (entry != null) {
        return bytesOf(file.getInputStream(entry));
      }
      Manifest manifest = file.getManifest();
      boolean hasClassPath =
          manifest != null
              && manifest.getMainAttributes().getValue(Constants.BUNDLE_CLASSPATH) != null;
      return hasClassPath ? searchClassPath(file, path) : Optional.empty();
    } catch (IOException removed) {
      return Optional.empty();
    }
  }

  /** A bundle may keep its classes in a folder, or in a jar within its jar. */
  private static Optional<byte[]> searchClassPath(JarFile file, String path) throws IOException {
    for (JarEntry entry : Collections.list(file.entries())) {
      if (entry.getName().endsWith("/" + path)) {
        return bytesOf(file.getInputStream(entry));
      } else if (entry.getName().endsWith(".jar")) {
        ZipInputStream inner = new ZipInputStream(file.getInputStream(entry));
        for (ZipEntry each = inner.getNextEntry(); each != null; each = inner.getNextEntry()) {
          if (each.getName().equals(path)) {
            return bytesOf(inner);
          }
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<byte[]> bytesOf(InputStream in) throws IOException {
    return Optional.of(in.readNBytes(MAX_BYTES + 1)).filter(bytes -> bytes.length <= MAX_BYTES);
  }
}
