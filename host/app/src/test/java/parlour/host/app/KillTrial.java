package parlour.host.app;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import parlour.api.Dice;

/** Kills a pipe at random moments while it plays and saves as fast as it can. */
public final class KillTrial {
  // A large board, so that random play never ends.
  private static final String NEW = "{'do':'new','game':'2048','options':{'size':8},'save':true}";
  private static final String RESUME = "{'do':'resume','game':'2048'}";

  private KillTrial() {}

  /** Kills this many times, and describes each resumed game that lacked an acknowledged move. */
  public static List<String> losses(ProductRunner product, int kills, long seed)
      throws IOException {
    Dice dice = Dice.of(seed);
    List<String> losses = new ArrayList<>();
    JsonObject acknowledged;
    try (PipeClient client = product.pipe()) {
      acknowledged = client.ask(NEW);
    }
    for (int round = 0; round <= kills; round++) {
      try (PipeClient client = product.pipe()) {
        JsonObject resumed = client.ask(RESUME);
        // The move that was on its way may have been saved without being acknowledged.
        boolean isAhead = resumed.has("turn") && turn(resumed) == turn(acknowledged) + 1;
        JsonObject comparable = isAhead ? client.ask("{'do':'undo'}") : resumed;
        if (!comparable.equals(acknowledged)) {
          losses.add("acknowledged " + acknowledged + " but resumed " + resumed);
          return losses;
        }
        if (round < kills) {
          acknowledged = playUntilKilled(client, acknowledged, dice);
        }
      }
    }
    return losses;
  }

  private static JsonObject playUntilKilled(PipeClient client, JsonObject start, Dice dice) {
    CompletableFuture.delayedExecutor(dice.below(150_000), TimeUnit.MICROSECONDS)
        .execute(client::kill);
    JsonObject last = start;
    try {
      while (true) {
        JsonArray moves = last.getAsJsonArray("moves");
        last = client.move(moves.get(dice.below(moves.size())).getAsString());
      }
    } catch (IOException killed) {
      return last;
    }
  }

  private static int turn(JsonObject reply) {
    return reply.get("turn").getAsInt();
  }
}
