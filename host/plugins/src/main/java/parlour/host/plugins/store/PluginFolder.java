package parlour.host.plugins.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlour.host.base.profile.FileNames;
import parlour.host.base.profile.Profile;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.InvalidPluginException;
import parlour.host.plugins.jar.PackFile;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.plugins.resolve.HostCapabilities;

/** The player's plug-ins folder and the product's, which say what is installed. For one thread. */
public final class PluginFolder {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginFolder.class);
  private static final Set<String> SYSTEM_FILES = Set.of("thumbs.db", "desktop.ini", "__macosx");
  private static final List<String> DOWNLOADING =
      List.of(".part", ".crdownload", ".download", ".tmp");

  private final Profile profile;
  private final JarStore store;
  private final Supplier<HostCapabilities> host;
  private final Map<Path, Rejection> rejections = new HashMap<>();
  private List<ScannedFile> shipped = List.of();
  private Map<Path, String> listing = Map.of();

  /** Makes the folder if it can. */
  public PluginFolder(Profile profile, JarStore store, Supplier<HostCapabilities> host) {
    this.profile = profile;
    this.store = store;
    this.host = host;
    try {
      Files.createDirectories(profile.plugins());
    } catch (IOException e) {
      // The shipped plug-ins still run, and whoever installs one is told why that fails.
    }
  }

  /** All that is there now: the shipped files, then the player's from the oldest to the newest. */
  public List<ScannedFile> scan() {
    // The product is read once: rebuilding it must not take the games from an open window.
    if (shipped.isEmpty()) {
      shipped =
          visibleIn(profile.product().resolve("plugins")).map(file -> read(file, true)).toList();
    }
    listing = list();
    rejections.keySet().retainAll(listing.keySet());
    List<ScannedFile> files = new ArrayList<>(shipped);
    Map<Path, Long> modified = new HashMap<>();
    listing.keySet().forEach(file -> modified.put(file, file.toFile().lastModified()));
    listing.keySet().stream()
        .sorted(Comparator.comparing(file -> modified.getOrDefault(file, 0L)))
        .forEach(file -> files.add(readCached(file)));
    return files;
  }

  /** Whether the folder is as the last scan found it. */
  public boolean isUnchangedSinceScan() {
    return listing.equals(list());
  }

  /** Makes the next scan read every file again. */
  public void invalidate() {
    shipped = List.of();
    rejections.clear();
  }

  /** Reads a file or folder that may be anywhere. */
  public ScannedFile read(Path file, boolean isShipped) {
    try {
      StoredJar jar = store.add(file, isShipped);
      jar.metadata().requireCompatibleWith(host.get());
      return new ScannedFile.Valid(file, isShipped, jar);
    } catch (InvalidPluginException exception) {
      return new ScannedFile.Invalid(file, isShipped, exception);
    } catch (UserFacingException error) {
      return new ScannedFile.Invalid(
          file, isShipped, new InvalidPluginException(error.reason(), null));
    } catch (IOException e) {
      return new ScannedFile.Invalid(
          file,
          isShipped,
          InvalidPluginException.temporary(TEXTS.message("unreadable", SafeFiles.cause(e))));
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      // A failure on one file must not stop the scan of the others.
      return new ScannedFile.Invalid(
          file,
          isShipped,
          new InvalidPluginException(TEXTS.message("unreadable", e.toString()), null));
    }
  }

  /**
   * Puts a revision into the player's folder, and gives that file. A jar gets a name that is free;
   * a pack keeps its own, and replaces any file of that name.
   */
  public Path add(StoredJar jar) {
    String stem = jar.metadata().symbolicName() + "-" + jar.metadata().version();
    TempFiles.deleteStale(profile.plugins(), name -> false);
    try {
      if (jar.kind() == PluginKind.PACK) {
        Path file =
            profile.plugins().resolve(FileNames.onThisSystem(jar.metadata().packFileName()));
        // A link leads to the player's own file, which is not Parlour's to overwrite.
        if (Files.isSymbolicLink(file)) {
          Files.delete(file);
        }
        SafeFiles.write(file, PackFile.fromJar(jar.copy()).content());
        return file;
      }
      Path file = freeName(profile.plugins(), FileNames.onThisSystem(stem), ".jar");
      SafeFiles.write(file, Files.readAllBytes(jar.copy()));
      return file;
    } catch (AccessDeniedException e) {
      throw TEXTS.error(
          "unwritable", SafeFiles.cause(new AccessDeniedException(profile.plugins().toString())));
    } catch (IOException e) {
      throw TEXTS.error("unwritable", SafeFiles.cause(e));
    }
  }

  /**
   * Deletes a jar. Anything else may be the only copy of someone's pictures or levels, and is set
   * aside.
   */
  public void remove(Path file) {
    try {
      if (Files.isSymbolicLink(file)
          || (BoundedJarFile.isNamedJar(file) && !Files.isDirectory(file))) {
        Files.deleteIfExists(file);
      } else if (Files.exists(file)) {
        Path aside = Files.createDirectories(profile.home().resolve("removed"));
        Files.move(file, freeName(aside, file.getFileName().toString(), ""));
      }
    } catch (IOException e) {
      throw TEXTS.error("unwritable", SafeFiles.cause(e));
    }
  }

  /** Deletes a file that {@link #add} has just written. */
  public void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw TEXTS.error("unwritable", SafeFiles.cause(e));
    }
  }

  /** The folders in which a change matters: the player's, its themes', and those of its links. */
  public Set<Path> foldersToWatch() {
    Set<Path> folders = new HashSet<>(Set.of(profile.plugins()));
    for (Path file : listing.keySet()) {
      try {
        if (Files.isDirectory(file)) {
          FileStamp.treeOf(file).stream().filter(Files::isDirectory).forEach(folders::add);
        } else if (Files.isSymbolicLink(file)) {
          Optional.ofNullable(file.resolveSibling(Files.readSymbolicLink(file)).getParent())
              .ifPresent(folders::add);
        }
      } catch (IOException e) {
        folders.add(file);
      }
    }
    return folders;
  }

  /** The player's folder. */
  public Path path() {
    return profile.plugins();
  }

  /** Whether a file is directly in the player's folder. */
  public boolean contains(Path file) {
    return profile.plugins().equals(file.getParent());
  }

  private ScannedFile readCached(Path file) {
    if (DOWNLOADING.stream().anyMatch(nameOf(file)::endsWith) && !Files.isDirectory(file)) {
      return new ScannedFile.Invalid(
          file, false, InvalidPluginException.temporary(TEXTS.message("downloading")));
    } else if (!BoundedJarFile.isNamedJar(file)
        && !nameOf(file).endsWith(".zip")
        && !Files.isDirectory(file)
        && !PackFile.mayBePack(file)
        && !store.isKdeTheme(file)) {
      return new ScannedFile.Invalid(
          file, false, new InvalidPluginException(TEXTS.message("no-file"), null));
    }
    Rejection before = rejections.get(file);
    String stamp = listing.getOrDefault(file, "");
    if (before != null && before.stamp().equals(stamp)) {
      return before.result();
    }
    boolean settled = FileStamp.isSettled(file);
    ScannedFile scannedFile = read(file, false);
    if (scannedFile instanceof ScannedFile.Invalid invalid
        && !invalid.error().isTemporary()
        && settled) {
      rejections.put(file, new Rejection(stamp, scannedFile));
    }
    return scannedFile;
  }

  private Map<Path, String> list() {
    Map<Path, String> stamps = new TreeMap<>();
    visibleIn(profile.plugins()).forEach(file -> stamps.put(file, FileStamp.valueOf(file)));
    return stamps;
  }

  private static Stream<Path> visibleIn(Path folder) {
    return TempFiles.filesIn(folder).stream()
        .filter(file -> !nameOf(file).startsWith(".") && !SYSTEM_FILES.contains(nameOf(file)));
  }

  private static Path freeName(Path folder, String stem, String ending) {
    Path file = folder.resolve(stem + ending);
    for (int n = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); n++) {
      file = folder.resolve(stem + "-" + n + ending);
    }
    return file;
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }

  private record Rejection(String stamp, ScannedFile result) {}
}
