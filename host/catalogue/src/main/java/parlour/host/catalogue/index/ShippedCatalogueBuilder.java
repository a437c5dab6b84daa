package parlour.host.catalogue.index;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import parlour.api.GameModule;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.LocalRuntime;
import parlour.host.runtime.process.GameProcesses;

/**
 * The build's step that finishes the shipped catalogue. Beside each game's jar it stores the
 * description and sample board, so that the game can be shown before it is installed; then it
 * writes the index.
 */
public final class ShippedCatalogueBuilder {
  private ShippedCatalogueBuilder() {}

  /**
   * Takes the catalogue's folder. It runs the games in this process, so it is only for Parlour's
   * own.
   */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Path folder = Path.of(arguments[0]);
    for (Path file : TempFiles.filesIn(folder)) {
      if (BoundedJarFile.isNamedJar(file)) {
        describe(file);
      }
    }
    IndexWriter.write(
        folder,
        leftOut -> {
          throw new UserFacingException(leftOut);
        });
  }

  private static void describe(Path file) throws IOException, ReflectiveOperationException {
    try (BoundedJarFile jar = BoundedJarFile.open(file);
        URLClassLoader loader =
            new URLClassLoader(
                new URL[] {file.toUri().toURL()}, GameModule.class.getClassLoader())) {
      Optional<String> type = jar.gameClass();
      if (type.isPresent()) {
        GameModule<?> module =
            (GameModule<?>) loader.loadClass(type.get()).getConstructor().newInstance();
        try (Game game =
            LocalRuntime.load(
                module,
                "",
                "",
                new GameCallExecutor(type.get(), Duration.ofMinutes(1), fault -> {}))) {
          Files.write(file.resolveSibling(game.id() + ".json"), GameProcesses.store(game));
        }
      }
    }
  }
}
