package parlour.host.plugins.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import parlour.host.base.profile.Profile;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.ThemePackager;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.InvalidPluginException;
import parlour.host.plugins.jar.JarInspector;
import parlour.host.plugins.jar.PackFile;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.TempFiles;

/**
 * The host's own copies of plug-ins, each named by its hash, so that no change to the plug-ins
 * folder can affect a running game. Where the profile cannot be written, the copies go to a
 * temporary folder. For one thread.
 */
public final class JarStore implements AutoCloseable {
  private static final MessageBundle TEXTS = MessageBundle.beside(JarStore.class);

  private final Path folder;
  private final VerifiedJarCache cache;
  private final DescriptionCache descriptions;
  private final Supplier<ThemePackager> packager;
  private final TempFiles fallback = new TempFiles();
  private final Map<String, Path> fallbackCopies = new HashMap<>();

  /** Opens the store of a profile; {@code packager} is asked for only when a theme is new. */
  public JarStore(Profile profile, Supplier<ThemePackager> packager) {
    this.folder = folderIn(profile);
    this.cache = new VerifiedJarCache(profile.cache().resolve("plugins.memo"));
    this.descriptions = new DescriptionCache(profile);
    this.packager = packager;
  }

  /** What was learned by running these revisions. */
  public DescriptionCache descriptions() {
    return descriptions;
  }

  static Path folderIn(Profile profile) {
    return profile.home().resolve("installed");
  }

  /**
   * Verifies and copies a jar, a pack, or the theme made from a folder or zip, unless that was done
   * before.
   *
   * @param shipped whether it came with Parlour, whose themes were checked when it was built
   * @throws UserFacingException if it cannot be used, or the copy cannot be written
   * @throws IOException if the source cannot be read
   */
  public StoredJar add(Path source, boolean shipped) throws IOException {
    FileStamp stamp = FileStamp.of(source);
    Optional<StoredJar> known = cache.hashOf(source, stamp).flatMap(this::find);
    if (known.isPresent()) {
      return known.get();
    }
    StoredJar jar = store(contentOf(source), shipped);
    cache.putSource(source, stamp, jar.sha256());
    return jar;
  }

  /** A revision that was added, if its copy is intact. */
  public Optional<StoredJar> find(String sha256) {
    Path copy = fallbackCopies.getOrDefault(sha256, folder.resolve(sha256 + ".jar"));
    Optional<VerifiedJarCache.Copy> known = cache.copy(sha256);
    if (known.isPresent() && known.get().stamp().equals(FileStamp.valueOf(copy))) {
      return Optional.of(new StoredJar(copy, sha256, known.get().metadata()));
    }
    try {
      if (!isIntact(copy, sha256)) {
        return Optional.empty();
      }
      StoredJar jar =
          new StoredJar(
              copy,
              sha256,
              known.isPresent() ? known.get().metadata() : JarInspector.inspect(copy));
      cache.putCopy(jar);
      return Optional.of(jar);
    } catch (IOException | UserFacingException e) {
      return Optional.empty();
    }
  }

  /** Hashes a copy again, and deletes it if it is damaged, so that the next scan copies it anew. */
  public boolean dropIfDamaged(StoredJar jar) {
    return !isIntact(jar.copy(), jar.sha256())
        && (TempFiles.delete(jar.copy()) || !Files.exists(jar.copy()));
  }

  /** Deletes old copies that are not among these, and saves the cache. */
  public void keepOnly(Set<String> hashes) {
    descriptions.keepOnly(hashes);
    cache.keepOnly(hashes);
    cache.save();
    TempFiles.deleteStale(
        folder,
        name -> name.endsWith(".jar") && !hashes.contains(name.substring(0, name.length() - 4)));
  }

  @Override
  public void close() {
    cache.save();
    fallback.close();
  }

  /** Whether a file is a tar archive or a KDE theme's description, which the packager reads. */
  boolean isKdeTheme(Path file) {
    return !BoundedJarFile.isNamedJar(file)
        && Files.isRegularFile(file)
        && packager.get().accepts(file);
  }

  private byte[] contentOf(Path source) throws IOException {
    if (PackFile.mayBePack(source) && !isKdeTheme(source)) {
      return PackFile.read(source).toJar();
    }
    if (!Files.isDirectory(source) && !BoundedJarFile.isPlainZip(source) && !isKdeTheme(source)) {
      if (!Files.isRegularFile(source)) {
        throw TEXTS.error("no-file");
      }
      try (BoundedJarFile jar = BoundedJarFile.open(source)) {
        boolean mayBeTheme = jar.has(JarInspector.THEME_FILE) || !BoundedJarFile.isNamedJar(source);
        if (jar.isBundle() || jar.hasClasses() || !mayBeTheme) {
          return Files.readAllBytes(source);
        }
      }
    }
    return packager.get().make(source);
  }

  private StoredJar store(byte[] content, boolean shipped) throws IOException {
    String sha256 = Sha256.of(content);
    Optional<StoredJar> known = cache.copy(sha256).flatMap(verified -> find(sha256));
    if (known.isPresent()) {
      return known.get();
    }
    Path copy = write(content, sha256);
    StoredJar jar = new StoredJar(copy, sha256, JarInspector.inspect(copy));
    if (jar.kind() == PluginKind.THEME && !shipped) {
      verifyTheme(jar);
    }
    cache.putCopy(jar);
    return jar;
  }

  private Path write(byte[] content, String sha256) {
    Path copy = folder.resolve(sha256 + ".jar");
    try {
      if (!isIntact(copy, sha256)) {
        SafeFiles.write(copy, content);
      }
      return copy;
    } catch (IOException unwritable) {
      try {
        Path temporary = Files.write(fallback.folder().resolve(sha256 + ".jar"), content);
        fallbackCopies.put(sha256, temporary);
        return temporary;
      } catch (IOException e) {
        throw InvalidPluginException.temporary(
            TEXTS.message("copy.unwritable", folder, SafeFiles.cause(unwritable)));
      }
    }
  }

  private void verifyTheme(StoredJar jar) {
    try {
      packager.get().verify(jar.copy());
    } catch (UserFacingException error) {
      throw new InvalidPluginException(error.reason(), jar.metadata());
    }
  }

  private static boolean isIntact(Path copy, String sha256) {
    try {
      return Sha256.of(copy).equals(sha256);
    } catch (IOException e) {
      return false;
    }
  }
}
