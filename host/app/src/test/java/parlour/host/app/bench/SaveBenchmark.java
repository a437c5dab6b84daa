package parlour.host.app.bench;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import parlour.api.Dice;
import parlour.host.app.KillTrial;
import parlour.host.app.PipeClient;
import parlour.host.app.ProductRunner;

/**
 * What a very long game costs to save and to resume, what records and padding cost, and what kills
 * cost.
 */
final class SaveBenchmark {
  private static final int MOVES = 100_000;
  private static final int SAMPLE = 10_000;
  private static final List<String> PADDED_REQUESTS =
      List.of(
          "{'do':'move','move':'tap:1@x'}",
          "{'do':'move','move':'stroke:1,1@x'}",
          "{'do':'x@x'}",
          "{'do':'new','game':'x@x'}",
          "{'do':'new','game':'2048','x@x':1}",
          "{'do':'new','game':'2048','seed':'1@x'}",
          "{'do':'new','game':'2048','options':{'size':'1@x'}}",
          "{'do':'new','game':'2048','position':'2@x'}",
          "{'do':'new','game':'match3','position':'a@x'}",
          "{'do':'new','game':'tiletray','position':'a@x'}");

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
    records(product);
    padding(product);
  }

  /** {@code PARLOUR_KILLS} sets how many. Two profiles share them, side by side. */
  static void kills(ProductRunner product) throws InterruptedException, ExecutionException {
    int kills = Integer.parseInt(System.getenv().getOrDefault("PARLOUR_KILLS", "2000")) / 2 * 2;
    // This makes the class archive, which a killed run never would.
    product
        .with("PARLOUR_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1")
        .run("simulate", "2048", "--games", "1");
    List<FutureTask<KillTrial.Outcome>> trials = new ArrayList<>();
    for (int seed : List.of(1, 2)) {
      ProductRunner own =
          new ProductRunner(
              product.home().resolveSibling("profile-" + seed), product.environment());
      FutureTask<KillTrial.Outcome> trial =
          new FutureTask<>(() -> KillTrial.run(own, kills / 2, seed));
      new Thread(trial).start();
      trials.add(trial);
    }
    List<String> losses = new ArrayList<>();
    long saved = 0;
    long unsaved = 0;
    for (FutureTask<KillTrial.Outcome> trial : trials) {
      losses.addAll(trial.get().losses());
      saved += trial.get().savedMoves();
      unsaved += trial.get().unsavedMoves();
    }
    new Measurement("Moves reported as saved", saved, "").report();
    new Measurement("Moves reported as not saved, while writes failed", unsaved, "").report();
    losses.forEach(System.err::println);
    new Measurement(
            "Of " + kills + " kills in play, install and update, those that lost something",
            losses.size(),
            "")
        .atMost(0);
  }

  /** Deals, plays and leaves a game again and again, beside more and more records. */
  private static void records(ProductRunner product) throws IOException {
    Path file = product.home().resolve("records/2048.jsonl");
    String line = Files.readString(file).lines().reduce((earlier, later) -> later).orElseThrow();
    for (int records : List.of(400, 10_400, 104_000)) {
      Files.write(
          file,
          IntStream.range(0, records)
              .mapToObj(i -> line.replaceFirst("\"id\":\"", "\"id\":\"" + i))
              .toList());
      List<Double> millis = new ArrayList<>();
      try (PipeClient client = product.pipe()) {
        for (int game = 0; game < 200; game++) {
          long start = System.nanoTime();
          JsonObject dealt = client.ask("{'do':'new','game':'2048','save':true}");
          client.move(dealt.getAsJsonArray("moves").get(0).getAsString());
          millis.add(Measurement.millisSince(start));
        }
      }
      new Measurement(
              "A new saved game and a move, beside " + records + " records",
              Measurement.quantile(millis, 0.5),
              "ms")
          .report();
    }
  }

  /** The slowest refusal of any field of a request, at two sizes of padding. */
  private static void padding(ProductRunner product) throws IOException {
    try (PipeClient client = product.pipe()) {
      client.ask("{'do':'new','game':'2048'}");
      for (int length : List.of(60_000, 600_000)) {
        double slowest = 0;
        for (String padding : List.of(" ", "0", ",", ":", "\u0301\u0316")) {
          for (String request : PADDED_REQUESTS) {
            String line = request.replace("@", padding.repeat(length / padding.length()));
            long start = System.nanoTime();
            client.ask(line);
            slowest = Math.max(slowest, Measurement.millisSince(start));
          }
        }
        new Measurement(
                "The slowest reply to a request with " + length + " characters of padding",
                slowest,
                "ms")
            .atMost(1000);
      }
    }
  }
}
