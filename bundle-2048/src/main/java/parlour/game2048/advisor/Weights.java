package parlour.game2048.advisor;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The trained network that all of a game's advisors share, read on the first hint. */
public final class Weights {
  private @Nullable CompletableFuture<Network> network;

  /** Reading takes longer than many a budget, so it has a thread of its own for that moment. */
  synchronized CompletableFuture<Network> network() {
    if (network == null) {
      network = CompletableFuture.supplyAsync(Weights::read, Weights::inBackground);
    }
    return network;
  }

  private static void inBackground(Runnable reading) {
    Thread thread = new Thread(reading, "2048 weights");
    thread.setDaemon(true);
    thread.start();
  }

  private static Network read() {
    try (InputStream file = Weights.class.getResourceAsStream("weights.gz")) {
      return Network.read(Objects.requireNonNull(file, "The 2048 bundle has no weights.gz"));
    } catch (IOException e) {
      throw new UncheckedIOException("The 2048 bundle's weights.gz is damaged", e);
    }
  }
}
