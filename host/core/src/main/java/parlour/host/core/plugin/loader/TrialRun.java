package parlour.host.core.plugin.loader;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.wiring.BundleWiring;
import parlour.host.core.game.Game;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.Label;
import parlour.host.core.plugin.Trial;
import parlour.host.core.plugin.jar.Archive;
import parlour.host.core.plugin.jar.Examination;
import parlour.host.core.plugin.jar.Sha256;
import parlour.host.core.plugin.store.Jar;
import parlour.host.core.plugin.store.Scratch;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Phrasebook;

/** A game on trial, run from a copy of its own. */
final class TrialRun implements Trial {
  private static final Phrasebook TEXTS = Phrasebook.beside(TrialRun.class);
  private static final int MOST_COLLECTIONS = 20;

  private final Dock dock;
  private final Scratch scratch;
  private final Label label;
  private final Game game;
  private final WeakReference<ClassLoader> classLoader;
  private final AtomicReference<@Nullable Loaded> loaded;

  private TrialRun(Dock dock, Scratch scratch, Loaded.LoadedGame loaded) {
    this.dock = dock;
    this.scratch = scratch;
    this.label = Roll.renamed(loaded.jar().label(), loaded.id(), loaded.name());
    this.game = loaded.game();
    this.classLoader =
        new WeakReference<>(loaded.bundle().adapt(BundleWiring.class).getClassLoader());
    this.loaded = new AtomicReference<>(loaded);
  }

  static Trial of(Path source, Parts parts) {
    Scratch scratch = new Scratch();
    try {
      if (Files.exists(source) && !Files.isRegularFile(source)) {
        throw TEXTS.refusal("trial.no-game");
      }
      Archive.requireModest(Files.size(source));
      Path copy = Files.copy(source, scratch.folder().resolve("trial.jar"));
      Jar jar = new Jar(copy, Sha256.of(copy), Examination.of(copy));
      parts.bundles().host().admit(jar.facts());
      if (jar.facts().kind() != Kind.GAME) {
        throw TEXTS.refusal("trial.no-game");
      }
      return new TrialRun(parts.dock(), scratch, parts.dock().loadOnTrial(jar));
    } catch (IOException e) {
      scratch.close();
      throw TEXTS.refusal("trial.unreadable", SafeFiles.cause(e));
    } catch (RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  @Override
  public Label label() {
    return label;
  }

  @Override
  public Game game() {
    return game;
  }

  @Override
  public void close() {
    Optional.ofNullable(loaded.getAndSet(null)).ifPresent(dock::unload);
    scratch.close();
  }

  @Override
  public boolean isCollected() {
    close();
    for (int tries = 0; tries < MOST_COLLECTIONS && !classLoader.refersTo(null); tries++) {
      // The guard's threads, and the framework's event thread, take a moment to let go.
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10L * tries));
      System.gc();
    }
    return classLoader.refersTo(null);
  }
}
