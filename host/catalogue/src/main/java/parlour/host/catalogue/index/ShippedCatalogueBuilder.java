package parlour.host.catalogue.index;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlour.api.GameModule;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.LocalRuntime;
import parlour.host.runtime.stored.StoredDescription;

/**
 * The build's step that stores the description and sample board of each of the product's games, so
 * that it can be shown before it is started or installed, and then writes the catalogue's index.
 */
public final class ShippedCatalogueBuilder {
  private ShippedCatalogueBuilder() {}

  /**
   * Takes the product's folder. It runs the games in this process, so it is only for Parlour's own.
   */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Path product = Path.of(arguments[0]);
    for (String folder : List.of("plugins", "catalogue")) {
      for (Path file : TempFiles.filesIn(product.resolve(folder))) {
        if (BoundedJarFile.isNamedJar(file)) {
          describe(file, StoredDescription.shippedFile(product, Sha256.of(file)));
        }
      }
    }
    IndexWriter.write(
        product.resolve("catalogue"),
        leftOut -> {
          throw new UserFacingException(leftOut);
        });
  }

  private static void describe(Path file, Path description)
      throws IOException, ReflectiveOperationException {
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
          Files.createDirectories(description.getParent());
          Files.write(description, StoredDescription.write(game));
        }
      }
    }
  }
}
