package parlour.host.plugins.store;

import com.google.gson.Gson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.ThemePackager;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.InvalidPluginException;
import parlour.host.plugins.jar.JarInspector;
import parlour.host.plugins.jar.Sha256;

/**
 * The host's own copies, each named by its hash, so that nothing done to the plug-ins folder can
 * pull the code from under a running game. Where the profile cannot be written, the copies go to a
 * temporary folder. For one thread.
 */
public final class JarStore implements AutoCloseable {
  private static final MessageBundle TEXTS = MessageBundle.beside(JarStore.class);

  private final Path folder;
  private final VerifiedJarCache cache;
  private final Supplier<Optional<ThemePackager>> maker;
  private final TempFiles spare = new TempFiles();
  private final Map<String, Path> spareCopies = new HashMap<>();

  /** Opens the store of a profile; {@code maker} gives the theme tools once they are there. */
  public JarStore(Profile profile, Gson gson, Supplier<Optional<ThemePackager>> maker) {
    this.folder = folderIn(profile);
    this.cache = new VerifiedJarCache(profile.cache().resolve("plugins.memo"), gson);
    this.maker = maker;
  }

  /** Where a profile's copies and ledger are. */
  public static Path folderIn(Profile profile) {
    return profile.home().resolve("installed");
  }

  /**
   * Verifies and copies a jar, or the theme made from a folder or zip, unless that was done before.
   *
   * @param shipped whether it came with Parlour, whose themes were checked when it was built
   * @throws UserFacingException if it cannot be used
   */
  public StoredJar add(Path source, boolean shipped) throws IOException {
    FileStamp stamp = FileStamp.of(source);
    Optional<StoredJar> known = cache.hashOf(source, stamp).flatMap(this::find);
    if (known.isPresent()) {
      return known.get();
    }
    StoredJar jar = copy(contentOf(source), shipped);
    cache.rememberSource(source, stamp, jar.sha256());
    return jar;
  }

  /** A revision that was taken in, if its copy is still whole. */
  public Optional<StoredJar> find(String sha256) {
    Path copy = spareCopies.getOrDefault(sha256, folder.resolve(sha256 + ".jar"));
    Optional<VerifiedJarCache.Copy> known = cache.copy(sha256);
    if (known.isPresent() && known.get().stamp().equals(FileStamp.valueOf(copy))) {
      return Optional.of(new StoredJar(copy, sha256, known.get().facts()));
    }
    try {
      if (!isIntact(copy, sha256)) {
        return Optional.empty();
      }
      StoredJar jar =
          new StoredJar(
              copy, sha256, known.isPresent() ? known.get().facts() : JarInspector.inspect(copy));
      cache.rememberCopy(jar);
      return Optional.of(jar);
    } catch (IOException | UserFacingException e) {
      return Optional.empty();
    }
  }

  /** Reads a copy afresh, and drops it if it has rotted, so that it will be taken in again. */
  public boolean dropIfDamaged(StoredJar jar) {
    return !isIntact(jar.copy(), jar.sha256())
        && (TempFiles.delete(jar.copy()) || !Files.exists(jar.copy()));
  }

  /** Deletes old copies and drafts that are not among these, and saves what was verified. */
  public void keepOnly(Set<String> wanted) {
    cache.keepOnly(wanted);
    cache.save();
    TempFiles.deleteStale(
        folder,
        name -> name.endsWith(".jar") && !wanted.contains(name.substring(0, name.length() - 4)));
  }

  @Override
  public void close() {
    cache.save();
    spare.close();
  }

  private Content contentOf(Path source) throws IOException {
    if (!Files.isDirectory(source) && !BoundedJarFile.isPlainZip(source)) {
      if (!Files.isRegularFile(source)) {
        throw TEXTS.error("no-file");
      }
      try (BoundedJarFile file = BoundedJarFile.open(source)) {
        boolean mayBeTheme =
            file.has(JarInspector.THEME_FILE)
                || !source.getFileName().toString().toLowerCase(Locale.ROOT).endsWith(".jar");
        if (file.isBundle() || file.hasClasses() || !mayBeTheme) {
          return () -> Files.newInputStream(source);
        }
      }
    }
    byte[] made = themeTools().make(source);
    return () -> new ByteArrayInputStream(made);
  }

  private StoredJar copy(Content content, boolean shipped) throws IOException {
    try {
      return copyInto(Files.createDirectories(folder), content, shipped);
    } catch (IOException unwritable) {
      StoredJar jar = copyInto(spare.folder(), content, shipped);
      spareCopies.put(jar.sha256(), jar.copy());
      return jar;
    }
  }

  private StoredJar copyInto(Path place, Content content, boolean shipped) throws IOException {
    Path draft = TempFiles.newTempFileIn(place);
    try (InputStream in = content.open()) {
      Files.copy(in, draft);
      String sha256 = Sha256.of(draft);
      Optional<StoredJar> known = cache.copy(sha256).flatMap(verified -> find(sha256));
      if (known.isPresent()) {
        return known.get();
      }
      StoredJar jar =
          new StoredJar(place.resolve(sha256 + ".jar"), sha256, JarInspector.inspect(draft));
      if (!isIntact(jar.copy(), sha256)) {
        TempFiles.commit(draft, jar.copy());
      }
      if (jar.metadata().kind() == PluginKind.THEME && !shipped) {
        verifyTheme(jar);
      }
      cache.rememberCopy(jar);
      return jar;
    } finally {
      TempFiles.delete(draft);
    }
  }

  private void verifyTheme(StoredJar jar) {
    ThemePackager tools = themeTools();
    try {
      tools.verify(jar.copy());
    } catch (UserFacingException error) {
      throw new InvalidPluginException(error.reason(), jar.metadata());
    }
  }

  private ThemePackager themeTools() {
    return maker
        .get()
        .orElseThrow(() -> InvalidPluginException.temporary(TEXTS.message("no-theme-tools")));
  }

  private static boolean isIntact(Path copy, String sha256) {
    try {
      return Sha256.of(copy).equals(sha256);
    } catch (IOException e) {
      return false;
    }
  }

  private interface Content {
    InputStream open() throws IOException;
  }
}
