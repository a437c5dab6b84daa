package parlour.host.plugins.loader;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.StandaloneGame;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.JarInspector;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.plan.Candidate;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.LibraryResolver;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.LocalRuntime;

/** A game on trial, run from a copy of its own. */
final class StandaloneGameLoader implements StandaloneGame {
  private static final MessageBundle TEXTS = MessageBundle.beside(StandaloneGameLoader.class);
  private static final int MAX_COLLECTIONS = 20;

  private final TempFiles files;
  private final PluginInfo info;
  private final Game game;
  private final WeakReference<ClassLoader> classLoader;
  private final AtomicReference<@Nullable LoadedRevision> loaded;

  private StandaloneGameLoader(TempFiles files, LoadedRevision loaded) {
    this.files = files;
    this.info = loaded.info();
    this.game = loaded.game().orElseThrow();
    this.classLoader =
        new WeakReference<>(LocalRuntime.of(game).code().module().getClass().getClassLoader());
    this.loaded = new AtomicReference<>(loaded);
  }

  static StandaloneGame of(
      Path source, List<StoredJar> libraries, HostCapabilities host, RevisionLoader loader) {
    TempFiles files = new TempFiles();
    try {
      if (Files.exists(source) && !Files.isRegularFile(source)) {
        throw TEXTS.error("trial.no-game");
      }
      BoundedJarFile.requireWithinSizeLimit(Files.size(source));
      Path copy = Files.copy(source, files.folder().resolve("trial.jar"));
      StoredJar jar = new StoredJar(copy, Sha256.of(copy), JarInspector.inspect(copy));
      jar.metadata().requireCompatibleWith(host);
      if (jar.metadata().kind() != PluginKind.GAME) {
        throw TEXTS.error("trial.no-game");
      }
      LibraryResolver<StoredJar> resolver = new LibraryResolver<>(libraries, host::satisfies);
      resolver
          .unsatisfied(jar)
          .ifPresent(
              requirement -> {
                throw new UserFacingException(host.explain(requirement));
              });
      Candidate candidate = new Candidate(jar, new ScannedFile.Valid(source, false, jar), false);
      return new StandaloneGameLoader(
          files,
          loader.load(
              new Activation(candidate, resolver.librariesFor(jar), true, false, false),
              fault -> {}));
    } catch (IOException e) {
      files.close();
      throw TEXTS.error("trial.unreadable", SafeFiles.cause(e));
    } catch (RuntimeException e) {
      files.close();
      throw e;
    }
  }

  @Override
  public PluginInfo info() {
    return info;
  }

  @Override
  public Game game() {
    return game;
  }

  @Override
  public void close() {
    Optional.ofNullable(loaded.getAndSet(null)).ifPresent(revision -> revision.unload().run());
    files.close();
  }

  @Override
  public boolean isCollected() {
    close();
    for (int tries = 0; tries < MAX_COLLECTIONS && !classLoader.refersTo(null); tries++) {
      // The guard's threads, and the framework's event thread, take a moment to let go.
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10L * tries));
      System.gc();
    }
    return classLoader.refersTo(null);
  }
}
