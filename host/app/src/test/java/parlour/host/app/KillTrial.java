package parlour.host.app;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import parlour.api.Dice;
import parlour.host.app.ProductRunner.CommandResult;
import parlour.host.app.bench.BundleClones;

/**
 * Kills Parlour at random moments, in turn while it plays as fast as it can, installs a game, and
 * updates a game that is being played. In every tenth round its writes fail too, under a limit on
 * the size of files that {@code prlimit} sets. After each kill it checks what was reported as
 * saved.
 */
public final class KillTrial {
  private static final int ROUNDS_PER_GAME = 100;
  private static final int MAX_PLAY_MICROS = 150_000;
  private static final int MAX_UPDATE_MICROS = 1_500_000;
  private static final int MAX_FILE_BYTES = 20_000;

  private final ProductRunner product;
  private final Dice dice;
  // Large boards, so that random play does not end.
  private final SavedGame shipped = new SavedGame("2048", 8);
  private final SavedGame outside = new SavedGame(BundleClones.gameId(0), 7);
  private final List<String> losses = new ArrayList<>();
  private int installMicros;

  private KillTrial(ProductRunner product, long seed) {
    this.product = product;
    this.dice = Dice.of(seed);
  }

  /** Kills this many times, and describes each time that something was lost. */
  public static List<String> losses(ProductRunner product, int kills, long seed)
      throws IOException {
    KillTrial trial = new KillTrial(product, seed);
    long start = System.nanoTime();
    trial.requireInstalled(trial.jar(0, 0));
    trial.installMicros = (int) TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - start);
    for (int round = 0; round < kills; round++) {
      trial.kill(round, round % 10 == 9);
    }
    try (PipeClient client = product.pipe()) {
      trial.shipped.resume(client, trial.losses);
      trial.outside.resume(client, trial.losses);
    }
    return trial.losses;
  }

  private void kill(int round, boolean writesFail) throws IOException {
    if (round % 3 == 1) {
      killInstall(writesFail);
      return;
    }
    boolean updates = round % 3 == 2;
    SavedGame game = updates ? outside : shipped;
    try (PipeClient client = product.pipe()) {
      if (!game.resume(client, losses) || round % ROUNDS_PER_GAME < 3) {
        game.deal(client);
      }
      if (updates) {
        Files.write(installedJar(), BundleClones.game(0, round));
      }
      if (writesFail) {
        limitFileSize(client.handle());
      }
      after(updates ? MAX_UPDATE_MICROS : MAX_PLAY_MICROS).execute(client::kill);
      game.playUntilKilled(client, dice);
    }
  }

  /** A game is then installed or not, never half; and it can be installed again and removed. */
  private void killInstall(boolean writesFail) throws IOException {
    Path jar = jar(1, 0);
    Process install =
        product
            .command("install", jar.toString())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
    if (writesFail) {
      limitFileSize(install.toHandle());
    }
    after(installMicros).execute(install::destroyForcibly);
    boolean wasReported = install.onExit().join().exitValue() == 0;
    JsonArray plugins =
        JsonParser.parseString(product.run("list", "--json").out()).getAsJsonArray();
    boolean isInstalled = false;
    for (JsonElement plugin : plugins) {
      isInstalled |=
          plugin.getAsJsonObject().get("id").getAsString().equals(BundleClones.gameId(1));
      if (!plugin.getAsJsonObject().get("state").getAsString().equals("active")) {
        losses.add("a killed install left " + plugin);
      }
    }
    if (isInstalled) {
      product.run("uninstall", BundleClones.gameId(1));
    } else if (wasReported) {
      losses.add("an install that was reported is gone");
    }
  }

  private void requireInstalled(Path jar) throws IOException {
    CommandResult result = product.run("install", jar.toString());
    if (result.status() != 0) {
      throw new IOException(result.err());
    }
  }

  private Path installedJar() throws IOException {
    try (Stream<Path> files = Files.list(product.home().resolve("plugins"))) {
      return files
          .filter(file -> file.getFileName().toString().startsWith(outside.id))
          .findFirst()
          .orElseThrow();
    }
  }

  private Path jar(int game, int patch) throws IOException {
    Path folder = Files.createDirectories(product.home().resolve("downloads"));
    return Files.write(
        folder.resolve(BundleClones.gameId(game) + ".jar"), BundleClones.game(game, patch));
  }

  private Executor after(int maxMicros) {
    return CompletableFuture.delayedExecutor(dice.below(maxMicros), TimeUnit.MICROSECONDS);
  }

  private void limitFileSize(ProcessHandle process) throws IOException {
    Process limit =
        new ProcessBuilder(
                "prlimit", "--pid=" + process.pid(), "--fsize=" + dice.below(MAX_FILE_BYTES))
            .inheritIO()
            .start();
    if (limit.onExit().join().exitValue() != 0) {
      throw new IOException("prlimit failed");
    }
  }

  /** A game, with the replies since the last one that said it was saved, that one included. */
  private static final class SavedGame {
    private final String id;
    private final int size;
    private final List<JsonObject> sinceSaved = new ArrayList<>();

    SavedGame(String id, int size) {
      this.id = id;
      this.size = size;
    }

    void deal(PipeClient client) throws IOException {
      keep(
          client.ask(
              "{'do':'new','game':'" + id + "','options':{'size':" + size + "},'save':true}"));
    }

    /** Says whether there is a game to go on with. */
    boolean resume(PipeClient client, List<String> losses) throws IOException {
      if (sinceSaved.isEmpty()) {
        return false;
      }
      JsonObject resumed = client.ask("{'do':'resume','game':'" + id + "'}");
      // The move that was on its way may have been saved without being acknowledged.
      boolean isAhead = resumed.has("turn") && turn(resumed) == turn(last()) + 1;
      JsonObject comparable = isAhead ? client.ask("{'do':'undo'}") : resumed;
      if (sinceSaved.stream().map(SavedGame::position).noneMatch(position(comparable)::equals)) {
        losses.add("saved " + sinceSaved.get(0) + " but resumed " + resumed);
        return false;
      }
      keep(comparable);
      return !comparable.getAsJsonArray("moves").isEmpty();
    }

    void playUntilKilled(PipeClient client, Dice dice) {
      try {
        while (true) {
          JsonArray moves = last().getAsJsonArray("moves");
          JsonObject reply =
              moves.isEmpty()
                  ? client.ask("{'do':'look'}")
                  : client.move(moves.get(dice.below(moves.size())).getAsString());
          keep(reply);
        }
      } catch (IOException killed) {
        // That ends the round.
      }
    }

    private void keep(JsonObject reply) {
      if (!reply.get("ok").getAsBoolean()) {
        throw new IllegalStateException("The pipe refused: " + reply);
      }
      if (reply.get("saved").getAsBoolean()) {
        sinceSaved.clear();
      }
      sinceSaved.add(reply);
    }

    private JsonObject last() {
      return sinceSaved.get(sinceSaved.size() - 1);
    }

    private static JsonObject position(JsonObject reply) {
      JsonObject position = reply.deepCopy();
      position.remove("version");
      position.remove("saved");
      return position;
    }

    private static int turn(JsonObject reply) {
      return reply.get("turn").getAsInt();
    }
  }
}
