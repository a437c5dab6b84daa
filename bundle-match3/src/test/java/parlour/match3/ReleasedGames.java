package parlour.match3;

import com.google.gson.Gson;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.GameModule;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.match3.engine.Game;

/**
 * Digests whole games of everything that release 1.0.0 could deal: each state as it is saved, its
 * legal moves, its counters, its position and some hints. It uses nothing newer than that release,
 * so {@link #main} prints what must match when either build's jar is on the class path.
 */
public final class ReleasedGames {
  private static final int LEVELS = 40;
  private static final int MAX_MOVES = 40;

  private final GameModule<Game> module = new Match3();
  private final Engine<Game> rules = module.engine();
  private final Gson json = new Gson();
  private final CRC32 digest = new CRC32();

  /** Prints the digests for as many seeds as the argument says. */
  public static void main(String[] arguments) {
    digests(Integer.parseInt(arguments[0])).forEach(System.out::println);
  }

  /** One line for each mode. */
  static List<String> digests(int seeds) {
    List<String> lines = new ArrayList<>();
    for (Mode mode : new Match3().info().modes()) {
      ReleasedGames games = new ReleasedGames();
      for (Setup setup : setups(mode)) {
        for (int seed = 0; seed < seeds; seed++) {
          games.play(setup, seed);
        }
      }
      lines.add(mode.id() + " " + Long.toHexString(games.digest.getValue()));
    }
    return lines;
  }

  private static List<Setup> setups(Mode mode) {
    Setup setup = mode.defaults();
    if (mode.levels() > 0) {
      return IntStream.rangeClosed(1, LEVELS).mapToObj(n -> setup.with(Mode.LEVEL, n)).toList();
    }
    return List.of(
        setup,
        setup.with("rows", 4).with("columns", 5).with("kinds", 8),
        setup.with("rows", 7).with("columns", 6).with("kinds", 4).with("pressure", true));
  }

  private void play(Setup setup, long seed) {
    Dice player = Dice.of(seed);
    Game game = rules.deal(setup, Dice.forDeal(seed)).state();
    for (int number = 0; number < MAX_MOVES && game.status() == Status.PLAYING; number++) {
      Move move = number % 16 == 8 ? hint(game) : player.pick(rules.moves(game));
      game = rules.play(game, move, Turn.unwatched(Dice.forMove(seed, number))).state();
      Standing standing = rules.standing(game);
      add(move + " " + rules.moves(game).size() + module.notation().orElseThrow().write(game));
      add(standing.score() + " " + standing.result() + " " + standing.stars());
      standing.counters().forEach(counter -> add(counter.id() + counter.value()));
    }
    add(json.toJson(game));
  }

  private Move hint(Game game) {
    Advisor<Game> advisor = module.advisor().orElseThrow();
    return advisor.advise(game, Budget.of(Duration.ofHours(1))).move().orElseThrow();
  }

  private void add(String text) {
    digest.update(text.getBytes(StandardCharsets.UTF_8));
  }
}
