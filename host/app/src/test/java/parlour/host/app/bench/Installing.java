package parlour.host.app.bench;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import parlour.host.app.Bot;
import parlour.host.app.Product;

/** From a finished copy in {@code plugins/} to play on the new code, as a running pipe sees it. */
final class Installing {
  private static final int RUNS = 40;

  private Installing() {}

  static void measure(Product product) throws IOException, InterruptedException {
    Path plugins = Files.createDirectories(product.home().resolve("plugins"));
    List<Double> installs = new ArrayList<>();
    List<Double> updates = new ArrayList<>();
    try (Bot bot = product.pipe()) {
      bot.ask("{'do':'new','game':'2048'}");
      for (int i = 0; i < RUNS; i++) {
        Files.write(plugins.resolve(i + ".jar"), Clones.game(i, 0));
        String deal = "{'do':'new','save':true,'game':'" + Clones.gameId(i) + "'}";
        installs.add(until(bot, deal, reply -> reply.get("ok").getAsBoolean()));
      }
      bot.move("tap:0,0");
      for (int patch = 1; patch <= RUNS; patch++) {
        String version = "1.0." + patch;
        Files.write(plugins.resolve((RUNS - 1) + ".jar"), Clones.game(RUNS - 1, patch));
        updates.add(
            until(
                bot, "{'do':'look'}", reply -> reply.get("version").getAsString().equals(version)));
      }
    }
    new Figure("From a finished copy to a dealt game, p95", Figure.quantile(installs, 0.95), "ms")
        .atMost(500);
    new Figure("A live update of a game in progress, p95", Figure.quantile(updates, 0.95), "ms")
        .atMost(500);
  }

  private static double until(Bot bot, String request, Predicate<JsonObject> done)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    for (JsonObject reply = bot.ask(request); !done.test(reply); reply = bot.ask(request)) {
      if (Figure.millisSince(start) > 30_000) {
        throw new IOException("The bundle never arrived: " + reply);
      }
      Thread.sleep(2);
    }
    return Figure.millisSince(start);
  }
}
