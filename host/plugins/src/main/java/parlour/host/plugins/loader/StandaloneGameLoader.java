package parlour.host.plugins.loader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.StandaloneGame;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.JarInspector;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.plan.ActivationPlan;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.LibraryResolver;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.Game;

/**
 * Loads a game that is not installed, from a temporary copy. For any thread but the plug-in thread.
 */
record StandaloneGameLoader(
    Reconciler reconciler, Supplier<HostCapabilities> host, ProcessGameLoader processes) {
  private static final MessageBundle TEXTS = MessageBundle.beside(StandaloneGameLoader.class);

  StandaloneGame load(Path source) {
    TempFiles files = new TempFiles();
    try {
      if (Files.exists(source) && !Files.isRegularFile(source)) {
        throw TEXTS.error("trial.no-game");
      }
      BoundedJarFile.requireWithinSizeLimit(Files.size(source));
      Path copy = Files.copy(source, files.folder().resolve("game.jar"));
      return new Loaded(
          load(new StoredJar(copy, Sha256.of(copy), JarInspector.inspect(copy))), files);
    } catch (IOException e) {
      files.close();
      throw TEXTS.error("file.unreadable", SafeFiles.cause(e));
    } catch (RuntimeException e) {
      files.close();
      throw e;
    }
  }

  private Game load(StoredJar jar) {
    jar.metadata().requireCompatibleWith(host.get());
    if (jar.kind() != PluginKind.GAME) {
      throw TEXTS.error("trial.no-game");
    }
    ActivationPlan plan = reconciler.call(PluginSnapshot::plan);
    Optional<Activation> trusted =
        plan.activation(jar.metadata().family())
            .filter(each -> each.jar().sha256().equals(jar.sha256()) && each.trust().isRevocable());
    if (trusted.isPresent()) {
      return processes.loadForJobs(jar, trusted.get().dependencies(), trusted.get().trust());
    }
    LibraryResolver<StoredJar> resolver =
        new LibraryResolver<>(plan.libraries(), host.get()::satisfies);
    resolver
        .unsatisfied(jar)
        .ifPresent(
            requirement -> {
              throw new UserFacingException(host.get().explain(requirement));
            });
    return processes.loadForJobs(jar, resolver.librariesFor(jar), GameTrust.NONE);
  }

  private record Loaded(Game game, TempFiles files) implements StandaloneGame {
    @Override
    public void close() {
      game.close();
      files.close();
    }
  }
}
