package parlour.host.art.make;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static parlour.host.art.make.Bundler.TEXTS;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import parlour.host.art.design.Limits;
import parlour.host.art.read.Reading;
import parlour.host.art.read.ThemeReader;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Refusal;

/**
 * The files in a folder, zip or jar, without the litter that systems leave there. If there is a
 * {@code theme.json}, paths start from its folder. Nothing is ever unpacked to the disk.
 */
public final class Source implements AutoCloseable {
  private final String name;
  private final Map<String, Entry> entries = new TreeMap<>();
  private @Nullable Closeable archive;

  private interface Opener {
    InputStream open() throws IOException;
  }

  private record Entry(long size, Opener opener) {}

  private Source(String name) {
    this.name = name;
  }

  /**
   * Lists a folder or zip.
   *
   * @throws Refusal if it cannot be read, or is over a limit
   */
  public static Source open(Path path) {
    String name = Names.ofFile(path);
    boolean folder = Files.isDirectory(path);
    Source source = new Source(folder ? name : Names.stem(name));
    try {
      if (folder) {
        source.listFolder(path.toRealPath());
      } else {
        source.listZip(path);
      }
      source.unwrap();
      return source;
    } catch (IOException | IllegalArgumentException | Refusal e) {
      source.close();
      throw e instanceof Refusal refusal
          ? refusal
          : e instanceof IOException failure && !(e instanceof ZipException)
              ? TEXTS.refusal("source.unreadable", name, SafeFiles.cause(failure))
              : TEXTS.refusal("source.no-zip", name);
    }
  }

  /** What its owner calls it: the name of the folder, or of the zip without its ending. */
  public String name() {
    return name;
  }

  /** The paths of its files, sorted. */
  public List<String> paths() {
    return List.copyOf(entries.keySet());
  }

  /** Whether it has a {@code theme.json}. */
  public boolean isDescribed() {
    return entries.keySet().stream().anyMatch(ThemeReader.FILE::equalsIgnoreCase);
  }

  /**
   * Reads its {@code theme.json}. The theme's files can be read until this is closed.
   *
   * @throws Refusal if that cannot be read, or the theme is over a limit
   */
  public Reading readTheme() {
    Reading reading = ThemeReader.read(Names.id(name), "unbundled", paths(), this::readWhole);
    long bytes = 0;
    for (String path : contents(reading)) {
      if (size(path) > Limits.FILE_MB << 20) {
        throw TEXTS.refusal("source.unreadable", path, TEXTS.message("limit.file", Limits.FILE_MB));
      }
      bytes += size(path);
    }
    if (bytes > (long) Limits.THEME_MB << 20) {
      throw TEXTS.refusal("limit.size", name, Limits.THEME_MB);
    }
    return reading;
  }

  /** The paths of the files that go into the theme's bundle. */
  List<String> contents(Reading reading) {
    return paths().stream()
        .filter(
            path ->
                !path.toUpperCase(Locale.ROOT).startsWith("META-INF/") && !path.endsWith(".class"))
        .filter(
            path ->
                Names.belongsInTheme(path)
                    || reading.pictures().containsKey(path)
                    || reading.theme().design().sounds().containsValue(path))
        .toList();
  }

  /**
   * A file's content.
   *
   * @throws Refusal with a clause that says why not
   */
  public byte[] read(String path) {
    if (size(path) > Limits.FILE_MB << 20) {
      throw TEXTS.refusal("limit.file", Limits.FILE_MB);
    }
    // A zip may lie about a size, so no more is read than it declares.
    try (InputStream in = entry(path).opener().open()) {
      return in.readNBytes((int) Math.max(0, size(path)));
    } catch (ZipException | EOFException damaged) {
      throw TEXTS.refusal("zip.damaged");
    } catch (IOException e) {
      throw new Refusal(SafeFiles.cause(e));
    }
  }

  @Override
  public void close() {
    try {
      if (archive != null) {
        archive.close();
      }
    } catch (IOException ignored) {
      // It was only read.
    }
  }

  private Optional<byte[]> readWhole(String path) {
    try {
      return Optional.of(read(path));
    } catch (Refusal unreadable) {
      throw TEXTS.refusal("source.unreadable", path, unreadable.reason());
    }
  }

  private long size(String path) {
    return entry(path).size();
  }

  private Entry entry(String path) {
    return Objects.requireNonNull(entries.get(path), path);
  }

  private void listFolder(Path root) throws IOException {
    String prefix = Names.ofPath(root);
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          private int seen;

          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
            requireFew(seen++);
            boolean built =
                folder.endsWith("target") && Files.exists(folder.resolveSibling("pom.xml"));
            return !folder.equals(root) && (built || Names.isLitter(Names.ofFile(folder)))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes about)
              throws IOException {
            requireFew(seen++);
            if (Files.isRegularFile(file) && file.toRealPath().startsWith(root)) {
              String path = Names.ofPath(file).substring(prefix.length());
              add(path, new Entry(Files.size(file), () -> Files.newInputStream(file)));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            return file.equals(root) ? super.visitFileFailed(file, e) : FileVisitResult.CONTINUE;
          }
        });
  }

  private void listZip(Path file) throws IOException {
    ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1);
    archive = zip;
    requireFew(zip.size());
    long bytes = 0;
    List<? extends ZipEntry> listed = zip.stream().toList();
    Iterator<String> names =
        Names.decoded(listed.stream().map(ZipEntry::getName).toList()).iterator();
    for (ZipEntry entry : listed) {
      bytes += Math.min(Integer.MAX_VALUE + 2L, Math.max(0, entry.getSize()));
      if (bytes > (long) Limits.ZIP_MB << 20) {
        throw TEXTS.refusal("limit.size", name, Limits.ZIP_MB);
      }
      String path = names.next().replace('\\', '/');
      if (!path.endsWith("/")) {
        add(
            path.replaceFirst("^(\\.?/)+", ""),
            new Entry(entry.getSize(), () -> zip.getInputStream(entry)));
      }
    }
  }

  private void add(String path, Entry entry) {
    if (List.of(path.split("/", -1)).stream().noneMatch(Names::isLitter)) {
      entries.putIfAbsent(path, entry);
    }
  }

  private void requireFew(int files) {
    if (files > Limits.FILES) {
      throw TEXTS.refusal("limit.files", name, Limits.FILES);
    }
  }

  /** Makes the folder of the topmost {@code theme.json} the top. */
  private void unwrap() {
    String top =
        entries.keySet().stream()
            .filter(path -> Names.last(path).equalsIgnoreCase(ThemeReader.FILE))
            .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
            .min(Comparator.comparingInt(String::length))
            .orElse("");
    Map<String, Entry> all = new TreeMap<>(entries);
    entries.clear();
    all.forEach(
        (path, entry) -> {
          if (path.startsWith(top)) {
            entries.put(path.substring(top.length()), entry);
          }
        });
  }
}
