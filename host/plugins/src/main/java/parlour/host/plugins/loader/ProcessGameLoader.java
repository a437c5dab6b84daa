package parlour.host.plugins.loader;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlour.host.base.profile.Profile;
import parlour.host.plugins.GameRights;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.store.DescriptionCache;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.Game;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.process.GameBuild;
import parlour.host.runtime.process.GameProcesses;
import parlour.host.runtime.stored.StoredDescription;

/**
 * Loads games that run in processes of their own, in a sandbox unless they are trusted. Safe for
 * any thread.
 */
final class ProcessGameLoader {
  private final GameProcesses processes;
  private final DescriptionCache descriptions;
  private final Path catalogue;
  private final Duration callTimeout;

  ProcessGameLoader(
      GameProcesses processes,
      DescriptionCache descriptions,
      Profile profile,
      Duration callTimeout) {
    this.processes = processes;
    this.descriptions = descriptions;
    this.catalogue = profile.product().resolve("catalogue");
    this.callTimeout = callTimeout;
  }

  /** What a game with this trust can do here. The system is probed only for an outside game. */
  GameRights rights(GameTrust trust) {
    return new GameRights(
        trust, trust == GameTrust.OWN ? Optional.empty() : processes.whyNoSandbox());
  }

  /** The game from its stored description, with no process; empty if none is stored. */
  Optional<Game> restore(Activation activation) {
    return descriptions
        .get(activation.jar().sha256(), activation.key().dependencies())
        .flatMap(
            stored ->
                processes.restore(
                    build(activation.jar(), activation.dependencies()),
                    isolation(activation.trust()),
                    callTimeout,
                    stored));
  }

  /** Runs a game to learn its description and sample board, and stores those. */
  Game load(Activation activation) {
    Game game =
        processes.load(
            build(activation.jar(), activation.dependencies()),
            isolation(activation.trust()),
            callTimeout);
    descriptions.put(
        activation.jar().sha256(), activation.key().dependencies(), StoredDescription.write(game));
    return game;
  }

  /** Loads a game that is only to be checked. */
  Game loadForJobs(StoredJar jar, List<StoredJar> libraries, GameTrust trust) {
    return processes.loadForJobs(build(jar, libraries), isolation(trust), callTimeout);
  }

  /** The ids of the games in the shipped catalogue, whose jars are named after them. */
  List<String> catalogueIds() {
    return TempFiles.filesIn(catalogue).stream()
        .filter(BoundedJarFile::isNamedJar)
        .map(jar -> jar.getFileName().toString().replace(".jar", ""))
        .toList();
  }

  /** A game of the shipped catalogue that is not installed, from its shipped description. */
  Optional<Game> fromCatalogue(String id, String version) {
    try {
      Path jar = catalogue.resolve(id + ".jar");
      GameBuild build = new GameBuild(id, version, Sha256.of(jar), jar, List.of());
      return descriptions
          .shipped(build.fingerprint())
          .flatMap(stored -> processes.restore(build, Isolation.PROCESS, callTimeout, stored));
    } catch (IOException noGame) {
      return Optional.empty();
    }
  }

  private Isolation isolation(GameTrust trust) {
    return rights(trust).isolation() == Isolation.SANDBOX ? Isolation.SANDBOX : Isolation.PROCESS;
  }

  private static GameBuild build(StoredJar jar, List<StoredJar> libraries) {
    return new GameBuild(
        jar.info().name().toString(),
        jar.metadata().version(),
        jar.sha256(),
        jar.copy(),
        libraries.stream().map(StoredJar::copy).toList());
  }
}
