package parlour.host.app.bench;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import parlour.host.app.PipeClient;
import parlour.host.app.ProductRunner;

/** From a finished copy of an outside game to play on the new code, as a running pipe sees it. */
final class InstallBenchmark {
  private static final int RUNS = 40;

  private InstallBenchmark() {}

  static void measure(ProductRunner product) throws IOException, InterruptedException {
    Path plugins = Files.createDirectories(product.home().resolve("plugins"));
    List<Double> installs = new ArrayList<>();
    List<Double> updates = new ArrayList<>();
    try (PipeClient client = product.pipe()) {
      client.ask("{'do':'new','game':'2048'}");
      for (int i = 0; i < RUNS; i++) {
        Files.write(plugins.resolve(i + ".jar"), BundleClones.game(i, 0));
        String deal = "{'do':'new','save':true,'game':'" + BundleClones.gameId(i) + "'}";
        installs.add(until(client, deal, reply -> reply.get("ok").getAsBoolean()));
      }
      client.move("tap:0,0");
      for (int patch = 1; patch <= RUNS; patch++) {
        String version = "1.0." + patch;
        Files.write(plugins.resolve((RUNS - 1) + ".jar"), BundleClones.game(RUNS - 1, patch));
        updates.add(
            until(
                client,
                "{'do':'look'}",
                reply -> reply.get("version").getAsString().equals(version)));
      }
    }
    new Measurement(
            "From a finished copy to a dealt game, p95", Measurement.quantile(installs, 0.95), "ms")
        .atMost(1500);
    new Measurement(
            "A live update of a game in progress, p95", Measurement.quantile(updates, 0.95), "ms")
        .atMost(1500);
  }

  static double until(PipeClient client, String request, Predicate<JsonObject> done)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    for (JsonObject reply = client.ask(request); !done.test(reply); reply = client.ask(request)) {
      if (Measurement.millisSince(start) > 30_000) {
        throw new IOException("The bundle never arrived: " + reply);
      }
      Thread.sleep(2);
    }
    return Measurement.millisSince(start);
  }
}
