package parlour.game2048.advisor;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import parlour.game2048.engine.Variant;

/** The trained networks that all of a game's advisors share, each read on its first hint. */
public final class Weights {
  private final Map<String, CompletableFuture<Network>> networks = new ConcurrentHashMap<>();

  /** Reading takes longer than many a budget, so it has a thread of its own for that moment. */
  CompletableFuture<Network> network(Variant variant) {
    return networks.computeIfAbsent(
        variant == Variant.ORE ? "ore-weights.gz" : "weights.gz",
        name -> CompletableFuture.supplyAsync(() -> read(name), Weights::inBackground));
  }

  private static void inBackground(Runnable reading) {
    Thread thread = new Thread(reading, "2048 weights");
    thread.setDaemon(true);
    thread.start();
  }

  private static Network read(String name) {
    try (InputStream file = Weights.class.getResourceAsStream(name)) {
      return Network.read(Objects.requireNonNull(file, "The 2048 bundle has no " + name));
    } catch (IOException e) {
      throw new UncheckedIOException("The 2048 bundle's " + name + " is damaged", e);
    }
  }
}
