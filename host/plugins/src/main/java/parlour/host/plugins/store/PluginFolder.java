package parlour.host.plugins.store;

import java.io.IOException;
import java.io.InputStream;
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
import java.util.function.Consumer;
import java.util.stream.Stream;
import parlour.host.base.profile.Profile;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.InvalidPluginException;

/** The player's plug-ins folder and the product's, which say what is installed. For one thread. */
public final class PluginFolder {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginFolder.class);
  private static final Set<String> CLUTTER = Set.of("thumbs.db", "desktop.ini", "__macosx");
  private static final List<String> DOWNLOADING =
      List.of(".part", ".crdownload", ".download", ".tmp");

  private final Profile profile;
  private final JarStore store;
  private final Consumer<BundleMetadata> admission;
  private final Map<Path, Refused> refused = new HashMap<>();
  private List<ScannedFile> shipped = List.of();
  private Map<Path, String> listing = Map.of();

  /** Makes the folder if it can; {@code admission} refuses what does not suit this host. */
  public PluginFolder(Profile profile, JarStore store, Consumer<BundleMetadata> admission) {
    this.profile = profile;
    this.store = store;
    this.admission = admission;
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
    refused.keySet().retainAll(listing.keySet());
    List<ScannedFile> finds = new ArrayList<>(shipped);
    Map<Path, Long> written = new HashMap<>();
    listing.keySet().forEach(file -> written.put(file, file.toFile().lastModified()));
    listing.keySet().stream()
        .sorted(Comparator.comparing(file -> written.getOrDefault(file, 0L)))
        .forEach(file -> finds.add(readCached(file)));
    return finds;
  }

  /** Whether the last survey still holds. */
  public boolean isUnchangedSinceScan() {
    return listing.equals(list());
  }

  /** Makes the next survey take nothing for granted. */
  public void invalidate() {
    shipped = List.of();
    refused.clear();
  }

  /** Reads a file or folder that may be anywhere. */
  public ScannedFile read(Path file, boolean isShipped) {
    try {
      StoredJar jar = store.add(file, isShipped);
      admission.accept(jar.metadata());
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
      // One file that a reader chokes on must not cost the player all the others.
      return new ScannedFile.Invalid(
          file,
          isShipped,
          new InvalidPluginException(TEXTS.message("unreadable", e.toString()), null));
    }
  }

  /** Puts a revision into the player's folder, under a name that is free, and gives that file. */
  public Path add(StoredJar jar) {
    String stem = jar.metadata().symbolicName() + "-" + jar.metadata().version();
    TempFiles.deleteStale(profile.plugins(), name -> false);
    Path draft = TempFiles.newTempFileIn(profile.plugins());
    try (InputStream in = Files.newInputStream(jar.copy())) {
      Files.createDirectories(profile.plugins());
      Files.copy(in, draft);
      Path file = freeName(profile.plugins(), stem, ".jar");
      TempFiles.commit(draft, file);
      return file;
    } catch (AccessDeniedException e) {
      throw TEXTS.error(
          "unwritable", SafeFiles.cause(new AccessDeniedException(profile.plugins().toString())));
    } catch (IOException e) {
      throw TEXTS.error("unwritable", SafeFiles.cause(e));
    } finally {
      TempFiles.delete(draft);
    }
  }

  /** Deletes a jar. Anything else may be the only copy of someone's pictures, and is set aside. */
  public void remove(Path file) {
    try {
      if (Files.isSymbolicLink(file) || (isJar(file) && !Files.isDirectory(file))) {
        Files.deleteIfExists(file);
      } else if (Files.exists(file)) {
        Path aside = Files.createDirectories(profile.home().resolve("removed"));
        Files.move(file, freeName(aside, file.getFileName().toString(), ""));
      }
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

  /** Whether a file is named as a jar. */
  public static boolean isJar(Path file) {
    return nameOf(file).endsWith(".jar");
  }

  private ScannedFile readCached(Path file) {
    if (!isJar(file) && !nameOf(file).endsWith(".zip") && !Files.isDirectory(file)) {
      boolean downloading = DOWNLOADING.stream().anyMatch(nameOf(file)::endsWith);
      return new ScannedFile.Invalid(
          file,
          false,
          downloading
              ? InvalidPluginException.temporary(TEXTS.message("downloading"))
              : new InvalidPluginException(TEXTS.message("no-file"), null));
    }
    Refused before = refused.get(file);
    String stamp = listing.getOrDefault(file, "");
    if (before != null && before.stamp().equals(stamp)) {
      return before.find();
    }
    boolean settled = FileStamp.isSettled(file);
    ScannedFile scannedFile = read(file, false);
    if (scannedFile instanceof ScannedFile.Invalid invalid
        && !invalid.error().isTemporary()
        && settled) {
      refused.put(file, new Refused(stamp, scannedFile));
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
        .filter(file -> !nameOf(file).startsWith(".") && !CLUTTER.contains(nameOf(file)));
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

  private record Refused(String stamp, ScannedFile find) {}
}
