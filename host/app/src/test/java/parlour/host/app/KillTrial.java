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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import parlour.api.Dice;
import parlour.host.app.ProductRunner.CommandResult;
import parlour.host.app.bench.BundleClones;

/**
 * Kills Parlour at random moments. Of five kills, three come while it plays as fast as it can, one
 * while it installs a game, and one while it updates a game that is being played. In every tenth
 * round its writes fail too, under a limit on the size of files that {@code prlimit} sets. Each
 * round starts one Parlour, which first checks what the earlier ones reported as saved.
 */
public final class KillTrial {
  private static final int ROUNDS_PER_GAME = 100;
  private static final int INSTALLS_PER_LISTING = 10;
  private static final int MAX_PLAY_MICROS = 150_000;
  private static final int MAX_FILE_BYTES = 20_000;
  private static final int KILLED = 128 + 9;
  private static final String NEW_GAME = BundleClones.gameId(1);

  /**
   * What a trial found.
   *
   * @param losses each time that something was lost
   * @param savedMoves how many moves were reported as saved
   * @param unsavedMoves how many were played while writes failed
   */
  public record Outcome(List<String> losses, long savedMoves, long unsavedMoves) {}

  private final ProductRunner product;
  private final Dice dice;
  // Large boards, so that random play does not end.
  private final SavedGame shipped = new SavedGame("2048", 8);
  private final SavedGame outside = new SavedGame(BundleClones.gameId(0), 7);
  private final List<String> losses = new ArrayList<>();
  private int installs;

  /** How long an install takes, which is also about how long an update does. */
  private int installMicros;

  private KillTrial(ProductRunner product, long seed) {
    this.product = product.with("PARLOUR_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
    this.dice = Dice.of(seed);
  }

  /** Kills this many times. */
  public static Outcome run(ProductRunner product, int kills, long seed) throws IOException {
    return new KillTrial(product, seed).run(kills);
  }

  private Outcome run(int kills) throws IOException {
    long start = System.nanoTime();
    CommandResult installed = product.run("install", download(0, 0).toString());
    if (installed.status() != 0) {
      throw new IOException(installed.err());
    }
    installMicros = microsSince(start);
    for (int round = 0; round < kills; round++) {
      // One round of each ten, and each kind of round in turn.
      boolean writesFail = (round + round / 10) % 10 == 9;
      switch (round % 5) {
        case 1 -> killInstall(writesFail);
        case 2 -> killPlay(outside, round, writesFail);
        default -> killPlay(shipped, round, writesFail);
      }
    }
    checkListing();
    try (PipeClient client = product.pipe()) {
      shipped.resume(client, losses);
      outside.resume(client, losses);
    }
    return new Outcome(
        losses,
        shipped.savedMoves + outside.savedMoves,
        shipped.unsavedMoves + outside.unsavedMoves);
  }

  private void killPlay(SavedGame game, int round, boolean writesFail) throws IOException {
    try (PipeClient client = product.pipe()) {
      if (!game.resume(client, losses) || round % ROUNDS_PER_GAME < 3) {
        game.deal(client);
      }
      boolean updates = game.equals(outside);
      if (updates) {
        Files.write(pluginFile(game.id).orElseThrow(), BundleClones.game(0, round));
      }
      if (writesFail) {
        client.limitFileSize(Integer.toString(dice.below(MAX_FILE_BYTES)));
      }
      after(updates ? installMicros : MAX_PLAY_MICROS).execute(client::kill);
      game.playUntilKilled(client, dice);
    }
  }

  /** A game is then installed or not, never half. An install that ends unkilled is run again. */
  private void killInstall(boolean writesFail) throws IOException {
    Process install;
    do {
      if (++installs % INSTALLS_PER_LISTING == 0) {
        checkListing();
      }
      pluginFile(NEW_GAME).ifPresent(earlier -> earlier.toFile().delete());
      Path jar = download(1, installs);
      ProcessBuilder command = product.command("install", jar.toString());
      if (writesFail) {
        command.command().addAll(0, List.of("prlimit", "--fsize=" + dice.below(MAX_FILE_BYTES)));
      }
      long start = System.nanoTime();
      install = command.redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD).start();
      after(installMicros).execute(install::destroyForcibly);
      boolean wasReported = install.onExit().join().exitValue() == 0;
      if (wasReported) {
        installMicros = microsSince(start);
      }
      Optional<Path> file = pluginFile(NEW_GAME);
      if (file.isPresent() ? Files.mismatch(file.get(), jar) >= 0 : wasReported) {
        losses.add("install " + installs + " left " + file);
      }
    } while (install.exitValue() != KILLED);
  }

  private void checkListing() {
    for (JsonElement plugin :
        JsonParser.parseString(product.run("list", "--json").out()).getAsJsonArray()) {
      if (!plugin.getAsJsonObject().get("state").getAsString().equals("active")) {
        losses.add("a kill left " + plugin);
      }
    }
  }

  private Optional<Path> pluginFile(String id) throws IOException {
    try (Stream<Path> files = Files.list(product.home().resolve("plugins"))) {
      return files.filter(file -> file.getFileName().toString().startsWith(id)).findFirst();
    }
  }

  private Path download(int game, int patch) throws IOException {
    Path folder = Files.createDirectories(product.home().resolve("downloads"));
    return Files.write(
        folder.resolve(BundleClones.gameId(game) + ".jar"), BundleClones.game(game, patch));
  }

  private Executor after(int maxMicros) {
    return CompletableFuture.delayedExecutor(dice.below(maxMicros), TimeUnit.MICROSECONDS);
  }

  private static int microsSince(long start) {
    return (int) TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - start);
  }

  /** A game, with the replies since the last one that said it was saved, that one included. */
  private static final class SavedGame {
    private final String id;
    private final int size;
    private final List<JsonObject> sinceSaved = new ArrayList<>();
    private long savedMoves;
    private long unsavedMoves;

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
          if (!moves.isEmpty() && reply.get("saved").getAsBoolean()) {
            savedMoves++;
          } else if (!moves.isEmpty()) {
            unsavedMoves++;
          }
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
