package parlour.host.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.connect.ConnectContent;
import org.osgi.framework.connect.ConnectModule;

/**
 * One of the host's own bundles, whose classes the framework takes from the class path, by OSGi
 * Connect. Java's class-data archive holds those ready to run, lambdas too, which it cannot do for
 * a bundle's own class loader. Plug-ins always have loaders of their own.
 */
final class ClassPathBundle implements ConnectModule, ConnectContent {
  private final File file;
  private @Nullable JarFile jar;
  private volatile @Nullable List<String> entries;

  ClassPathBundle(File file) {
    this.file = file;
  }

  @Override
  public ConnectContent getContent() {
    return this;
  }

  @Override
  public void open() throws IOException {
    jar = new JarFile(file, /* verify= */ false);
  }

  @Override
  public void close() throws IOException {
    jar().close();
  }

  /** Empty, so the framework reads the manifest as it would any bundle's. */
  @Override
  public Optional<Map<String, String>> getHeaders() {
    return Optional.empty();
  }

  /** Leaves classes out: the framework searches this list once for each component. */
  @Override
  public Iterable<String> getEntries() {
    if (entries == null) {
      entries =
          jar().stream().map(ZipEntry::getName).filter(name -> !name.endsWith(".class")).toList();
    }
    return entries;
  }

  @Override
  public Optional<ConnectEntry> getEntry(String name) {
    return Optional.ofNullable(jar().getEntry(name))
        .map(entry -> new JarConnectEntry(jar(), entry));
  }

  @Override
  public Optional<ClassLoader> getClassLoader() {
    return Optional.of(ClassLoader.getSystemClassLoader());
  }

  private JarFile jar() {
    return Objects.requireNonNull(jar, "not open");
  }

  private record JarConnectEntry(JarFile jar, ZipEntry entry) implements ConnectEntry {
    @Override
    public String getName() {
      return entry.getName();
    }

    @Override
    public long getContentLength() {
      return entry.getSize();
    }

    @Override
    public long getLastModified() {
      return 0;
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return jar.getInputStream(entry);
    }
  }
}
