package parlour.host.art.make;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static parlour.host.art.make.ThemeBundler.TEXTS;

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
import parlour.host.art.design.ThemeLimits;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.UserFacingException;

/**
 * The files in a folder, zip or jar, without hidden and system files. If there is a {@code
 * theme.json}, paths start from its folder. Nothing is ever unpacked to the disk.
 */
public final class ThemeSource implements AutoCloseable {
  private final String name;
  private final Map<String, SourceFile> entries = new TreeMap<>();
  private @Nullable Closeable archive;

  private interface Opener {
    InputStream open() throws IOException;
  }

  private record SourceFile(long size, Opener opener) {}

  private ThemeSource(String name) {
    this.name = name;
  }

  /**
   * Lists a folder or zip.
   *
   * @throws UserFacingException if it cannot be read, or is over a limit
   */
  public static ThemeSource open(Path path) {
    String name = SourceNames.ofFile(path);
    boolean folder = Files.isDirectory(path);
    ThemeSource source = new ThemeSource(folder ? name : SourceNames.stem(name));
    try {
      if (folder) {
        source.listFolder(path.toRealPath());
      } else {
        source.listZip(path);
      }
      source.unwrap();
      return source;
    } catch (IOException | IllegalArgumentException | UserFacingException e) {
      source.close();
      throw e instanceof UserFacingException error
          ? error
          : e instanceof IOException failure && !(e instanceof ZipException)
              ? TEXTS.error("source.unreadable", name, SafeFiles.cause(failure))
              : TEXTS.error("source.no-zip", name);
    }
  }

  /** What its owner calls it: the name of the folder, or of the zip without its extension. */
  public String name() {
    return name;
  }

  /** The paths of its files, sorted. */
  public List<String> paths() {
    return List.copyOf(entries.keySet());
  }

  /** Whether it has a {@code theme.json}. */
  public boolean hasThemeJson() {
    return entries.keySet().stream().anyMatch(ThemeReader.FILE::equalsIgnoreCase);
  }

  /**
   * Reads its {@code theme.json}. The theme's files can be read until this is closed.
   *
   * @throws UserFacingException if that cannot be read, or the theme is over a limit
   */
  public ParsedTheme readTheme() {
    ParsedTheme theme =
        ThemeReader.read(SourceNames.id(name), "unbundled", paths(), this::readWhole);
    long bytes = 0;
    for (String path : contents(theme)) {
      if (size(path) > ThemeLimits.FILE_MB << 20) {
        throw TEXTS.error(
            "source.unreadable", path, TEXTS.message("limit.file", ThemeLimits.FILE_MB));
      }
      bytes += size(path);
    }
    if (bytes > (long) ThemeLimits.THEME_MB << 20) {
      throw TEXTS.error("limit.size", name, ThemeLimits.THEME_MB);
    }
    return theme;
  }

  /** The paths of the files that go into the theme's bundle. */
  List<String> contents(ParsedTheme theme) {
    return paths().stream()
        .filter(
            path ->
                !path.toUpperCase(Locale.ROOT).startsWith("META-INF/") && !path.endsWith(".class"))
        .filter(
            path ->
                SourceNames.belongsInTheme(path)
                    || theme.pictures().containsKey(path)
                    || theme.theme().design().sounds().containsValue(path))
        .toList();
  }

  /**
   * A file's content.
   *
   * @throws UserFacingException with a clause that says why not
   */
  public byte[] read(String path) {
    if (size(path) > ThemeLimits.FILE_MB << 20) {
      throw TEXTS.error("limit.file", ThemeLimits.FILE_MB);
    }
    // A zip may lie about a size, so no more is read than it declares.
    try (InputStream in = entry(path).opener().open()) {
      return in.readNBytes((int) Math.max(0, size(path)));
    } catch (ZipException | EOFException damaged) {
      throw TEXTS.error("zip.damaged");
    } catch (IOException e) {
      throw new UserFacingException(SafeFiles.cause(e));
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
    } catch (UserFacingException unreadable) {
      throw TEXTS.error("source.unreadable", path, unreadable.reason());
    }
  }

  private long size(String path) {
    return entry(path).size();
  }

  private SourceFile entry(String path) {
    return Objects.requireNonNull(entries.get(path), path);
  }

  private void listFolder(Path root) throws IOException {
    String prefix = SourceNames.ofPath(root);
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          private int seen;

          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
            checkFileCount(seen++);
            boolean built =
                folder.endsWith("target") && Files.exists(folder.resolveSibling("pom.xml"));
            return !folder.equals(root)
                    && (built || SourceNames.isSystemFile(SourceNames.ofFile(folder)))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes about)
              throws IOException {
            checkFileCount(seen++);
            if (Files.isRegularFile(file) && file.toRealPath().startsWith(root)) {
              String path = SourceNames.ofPath(file).substring(prefix.length());
              add(path, new SourceFile(Files.size(file), () -> Files.newInputStream(file)));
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
    checkFileCount(zip.size());
    long bytes = 0;
    List<? extends ZipEntry> listed = zip.stream().toList();
    Iterator<String> names =
        SourceNames.decoded(listed.stream().map(ZipEntry::getName).toList()).iterator();
    for (ZipEntry entry : listed) {
      bytes += Math.min(Integer.MAX_VALUE + 2L, Math.max(0, entry.getSize()));
      if (bytes > (long) ThemeLimits.ZIP_MB << 20) {
        throw TEXTS.error("limit.size", name, ThemeLimits.ZIP_MB);
      }
      String path = names.next().replace('\\', '/');
      if (!path.endsWith("/")) {
        add(
            path.replaceFirst("^(\\.?/)+", ""),
            new SourceFile(entry.getSize(), () -> zip.getInputStream(entry)));
      }
    }
  }

  private void add(String path, SourceFile sourceFile) {
    if (List.of(path.split("/", -1)).stream().noneMatch(SourceNames::isSystemFile)) {
      entries.putIfAbsent(path, sourceFile);
    }
  }

  private void checkFileCount(int files) {
    if (files > ThemeLimits.FILES) {
      throw TEXTS.error("limit.files", name, ThemeLimits.FILES);
    }
  }

  /** Makes the folder of the topmost {@code theme.json} the top. */
  private void unwrap() {
    String top =
        entries.keySet().stream()
            .filter(path -> SourceNames.last(path).equalsIgnoreCase(ThemeReader.FILE))
            .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
            .min(Comparator.comparingInt(String::length))
            .orElse("");
    Map<String, SourceFile> all = new TreeMap<>(entries);
    entries.clear();
    all.forEach(
        (path, sourceFile) -> {
          if (path.startsWith(top)) {
            entries.put(path.substring(top.length()), sourceFile);
          }
        });
  }
}
