package parlour.host.app.bench;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;
import parlour.host.app.KillTrial;
import parlour.host.app.PipeClient;
import parlour.host.app.ProductRunner;

/** What a very long game costs to save and to resume, and what kills cost it. */
final class SaveBenchmark {
  private static final int MOVES = 100_000;
  private static final int SAMPLE = 10_000;

  private SaveBenchmark() {}

  static void measure(ProductRunner product) throws IOException {
    List<Double> micros = new ArrayList<>();
    try (PipeClient client = product.pipe()) {
      Dice dice = Dice.of(1);
      JsonObject reply =
          client.ask("{'do':'new','game':'2048','seed':1,'options':{'size':8},'save':true}");
      for (int move = 0; move < MOVES; move++) {
        JsonArray moves = reply.getAsJsonArray("moves");
        long start = System.nanoTime();
        reply = client.move(moves.get(dice.below(moves.size())).getAsString());
        micros.add(Measurement.millisSince(start) * 1000);
      }
    }
    // The very first moves would measure the compiler.
    new Measurement(
            "A saved move through the pipe, moves 20,000 to 30,000",
            Measurement.quantile(micros.subList(2 * SAMPLE, 3 * SAMPLE), 0.5),
            "us")
        .report();
    new Measurement(
            "The same, moves 90,000 to 100,000",
            Measurement.quantile(micros.subList(MOVES - SAMPLE, MOVES), 0.5),
            "us")
        .report();

    try (PipeClient client = product.with("PARLOUR_JAVA_OPTIONS", "-Xmx32m").pipe()) {
      client.ask("{'do':'look'}");
      long start = System.nanoTime();
      client.ask("{'do':'resume','game':'2048'}");
      if (client.ask("{'do':'undo'}").get("turn").getAsInt() != MOVES - 1) {
        throw new IOException("The long game did not resume whole");
      }
      new Measurement(
              "Resume and undo at move 100,000, cold, in a 32 MB heap",
              Measurement.millisSince(start),
              "ms")
          .atMost(1000);
    }

    List<String> losses = KillTrial.losses(product, 200, 1);
    losses.forEach(System.err::println);
    new Measurement("Of 200 kills, those that lost an acknowledged move", losses.size(), "")
        .atMost(0);
  }
}
