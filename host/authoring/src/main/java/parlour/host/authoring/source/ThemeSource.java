package parlour.host.authoring.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Theme;
import parlour.host.art.design.ThemeLimits;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/**
 * The files of a folder, an archive, a KDE theme or a selection, without hidden and system files.
 * If there is a {@code theme.json}, paths start from its folder. Nothing is unpacked to the disk.
 */
public final class ThemeSource implements AutoCloseable {
  static final MessageBundle TEXTS = MessageBundle.beside(ThemeSource.class);

  private static final Pattern TAR =
      Pattern.compile("(?is)(.+?)\\.(tar|tar\\.(gz|bz2|xz)|tgz|tbz2|txz)");

  /** Notepad adds an extension that Windows then hides. */
  private static final Pattern THEME_JSON = Pattern.compile("(?i)theme\\.json(\\.txt|\\.json)?");

  private final String name;
  private final Map<String, SourceFile> files = new TreeMap<>();
  private final List<String> outside = new ArrayList<>();
  private final AtomicInteger filesRead = new AtomicInteger();
  private IntConsumer progress = count -> {};
  private @Nullable Closeable archive;

  private interface ListingStep {
    void addTo(FileListing listing) throws IOException;
  }

  private ThemeSource(String name) {
    this.name = name;
  }

  /** Whether a file is a tar archive by its name, or the description of a KDE theme. */
  public static boolean isKdeDownload(Path file) {
    return TAR.matcher(SourceNames.ofFile(file)).matches() || DesktopFile.read(file).isPresent();
  }

  /**
   * Lists a folder, a zip, a tar, or a KDE theme's {@code .desktop} file with what lies beside it.
   *
   * @throws UserFacingException if it cannot be read, or is over a limit
   */
  public static ThemeSource open(Path path) {
    String name = SourceNames.ofFile(path);
    if (Files.isDirectory(path)) {
      return new ThemeSource(name).list(name, listing -> listing.addFolder(path.toRealPath()));
    }
    Matcher tar = TAR.matcher(name);
    ThemeSource source = new ThemeSource(tar.matches() ? tar.group(1) : SourceNames.stem(name));
    Optional<DesktopFile> desktop = DesktopFile.read(path);
    return source.list(
        name,
        listing -> {
          if (tar.matches()) {
            listing.addTar(path);
          } else if (desktop.isPresent()) {
            addKdeTheme(listing, path.toRealPath(), desktop.get());
          } else {
            ZipFile zip = new ZipFile(path.toFile(), ISO_8859_1);
            source.archive = zip;
            listing.addZip(zip);
          }
        });
  }

  /** Lists files that were picked one by one, under the name of the first one's folder. */
  public static ThemeSource of(List<Path> picked) {
    String name = SourceNames.ofFile(picked.get(0).toAbsolutePath().resolveSibling(""));
    return new ThemeSource(name)
        .list(
            name,
            listing -> {
              for (Path file : picked) {
                if (Files.isDirectory(file)) {
                  listing.addFolder(file.toRealPath());
                } else {
                  listing.addFile(file);
                }
              }
            });
  }

  /** What its owner calls it: the name of the folder, or of the file without its extension. */
  public String name() {
    return name;
  }

  /** From now on, tells {@code listener} how many files have been read, on the reading thread. */
  public void reportProgressTo(IntConsumer listener) {
    progress = listener;
  }

  /** The paths of its files, sorted. */
  public List<String> paths() {
    return List.copyOf(files.keySet());
  }

  /** The files that lie outside the folder of {@code theme.json}, and so are left out. */
  public List<String> outside() {
    return outside;
  }

  /** Whether it has a {@code theme.json}. */
  public boolean hasThemeJson() {
    return files.containsKey(ThemeReader.FILE);
  }

  /** The descriptions of KDE themes among its files, by path. */
  public Map<String, DesktopFile> kdeThemes() {
    Map<String, DesktopFile> themes = new TreeMap<>();
    for (String path : files.keySet()) {
      if (DesktopFile.isNamedAsOne(path)) {
        DesktopFile.parse(head(path, DesktopFile.MAX_BYTES))
            .ifPresent(theme -> themes.put(path, theme));
      }
    }
    return themes;
  }

  /**
   * Reads its {@code theme.json}. The theme's files can be read until this is closed.
   *
   * @throws UserFacingException if that cannot be read, or the theme is over a limit
   */
  public ParsedTheme readTheme(Function<String, Optional<Theme>> parents) {
    List<String> readable =
        paths().stream().filter(path -> size(path) > 0 || path.equals(ThemeReader.FILE)).toList();
    ParsedTheme theme =
        ThemeReader.read(SourceNames.id(name), "unbundled", readable, this::readNamed, parents);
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

  /** The paths of the files that go into a theme's bundle: those that it names, and its notes. */
  public List<String> contents(ParsedTheme parsed) {
    Set<String> used = new HashSet<>(parsed.theme().design().paths());
    used.addAll(parsed.theme().credit().documents());
    used.add(ThemeReader.FILE);
    return paths().stream()
        .filter(
            path ->
                used.contains(path)
                    && !path.toUpperCase(Locale.ROOT).startsWith("META-INF/")
                    && !path.endsWith(".class"))
        .toList();
  }

  /** A file's size in bytes, as its folder or archive declares it. */
  public long size(String path) {
    return Objects.requireNonNull(files.get(path), path).size();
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
    progress.accept(filesRead.incrementAndGet());
    return read(path, size(path));
  }

  /** A file's first bytes; none if it cannot be read. */
  public byte[] head(String path, int count) {
    try {
      return read(path, Math.min(count, size(path)));
    } catch (UserFacingException unreadable) {
      return new byte[0];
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

  // A zip may lie about a size, so no more is read than it declares.
  private byte[] read(String path, long count) {
    try (InputStream in = Objects.requireNonNull(files.get(path), path).opener().open()) {
      return in.readNBytes((int) Math.max(0, count));
    } catch (ZipException | EOFException damaged) {
      throw TEXTS.error("zip.damaged");
    } catch (IOException e) {
      throw new UserFacingException(SafeFiles.cause(e));
    }
  }

  private Optional<byte[]> readNamed(String path) {
    try {
      return Optional.of(read(path));
    } catch (UserFacingException unreadable) {
      throw TEXTS.error("source.unreadable", path, unreadable.reason());
    }
  }

  private ThemeSource list(String shownName, ListingStep step) {
    try {
      FileListing listing = new FileListing(name);
      step.addTo(listing);
      keepFromThemeJson(listing.files());
      return this;
    } catch (IOException | IllegalArgumentException | UserFacingException e) {
      close();
      throw e instanceof UserFacingException error
          ? error
          : e instanceof IOException failure
                  && !(e instanceof ZipException || e instanceof EOFException)
              ? TEXTS.error("source.unreadable", shownName, SafeFiles.cause(failure))
              : TEXTS.error("source.no-zip", shownName);
    }
  }

  private static void addKdeTheme(FileListing listing, Path file, DesktopFile theme)
      throws IOException {
    listing.addFile(file);
    String stem = SourceNames.stem(theme.pictureName());
    for (String name :
        List.of(stem + ".svgz", stem + ".svg", stem + ".copyright", stem + ".svgz.license")) {
      if (Files.isRegularFile(file.resolveSibling(name), LinkOption.NOFOLLOW_LINKS)) {
        listing.addFile(file.resolveSibling(name));
      }
    }
  }

  /** Makes the folder of the topmost {@code theme.json} the top. */
  private void keepFromThemeJson(Map<String, SourceFile> all) {
    String json =
        all.keySet().stream()
            .filter(path -> THEME_JSON.matcher(SourceNames.last(path)).matches())
            .min(
                Comparator.comparingInt((String path) -> path.lastIndexOf('/'))
                    .thenComparingInt(String::length))
            .orElse("");
    String top = json.substring(0, json.lastIndexOf('/') + 1);
    all.forEach(
        (path, file) -> {
          if (!path.startsWith(top)) {
            outside.add(path);
          } else {
            files.put(path.equals(json) ? ThemeReader.FILE : path.substring(top.length()), file);
          }
        });
  }
}
