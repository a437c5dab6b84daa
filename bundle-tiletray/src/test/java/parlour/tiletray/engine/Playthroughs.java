package parlour.tiletray.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.util.List;
import java.util.zip.CRC32;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Turn;
import parlour.tiletray.TileTray;

/**
 * Digests of seeded games in the layouts of release 1.0.0: every saved state, position, list of
 * moves, refusal and figure that a save or a bot can see. It uses only what that release has, so
 * {@code main} can be run on either jar and the outputs compared.
 */
final class Playthroughs {
  private static final int RELEASED_LEVELS = 30;

  private final Gson gson = new Gson();
  private final TrayRules rules = new TrayRules();
  private final TrayNotation notation = new TrayNotation();

  /** Prints the digests of as many seeds as the argument says. */
  public static void main(String[] arguments) {
    System.out.print(new Playthroughs().digests(Integer.parseInt(arguments[0])));
  }

  /** A line for each layout. Even seeds are dealt unproven. */
  String digests(int seeds) {
    StringBuilder lines = new StringBuilder();
    for (int layout = -1; layout <= RELEASED_LEVELS; layout++) {
      String mode = layout > 0 ? "journey" : layout == 0 ? "summit" : "classic";
      Setup setup = new TileTray().info().mode(mode).orElseThrow().defaults();
      setup = layout > 0 ? setup.with("level", layout) : setup;
      CRC32 digest = new CRC32();
      int states = 0;
      for (int seed = 1; seed <= seeds; seed++) {
        states += play(setup.with("proven", seed % 2 == 1), seed, digest);
      }
      lines.append(Modes.layoutName(setup) + " " + states + " " + digest.getValue() + "\n");
    }
    return lines.toString();
  }

  /** Follows the proof with a random move now and then, so that games are won and lost. */
  private int play(Setup setup, long seed, CRC32 digest) {
    Dice player = Dice.of(seed);
    Table table = rules.deal(setup, Dice.forDeal(seed)).state();
    for (int number = 0; ; number++) {
      List<Move> moves = rules.moves(table);
      digest.update(describe(table, moves, player).getBytes(UTF_8));
      if (moves.isEmpty()) {
        return number + 1;
      }
      boolean follows = table.proof().isKnown() && player.below(25) > 0;
      Move move = follows ? table.proof().moves(table).get(0) : player.pick(moves);
      table = rules.play(table, move, Turn.unwatched(Dice.forMove(seed, number))).state();
    }
  }

  private String describe(Table table, List<Move> moves, Dice player) {
    Standing standing = rules.standing(table);
    Move anyTap = new Move.Tap(player.pick(table.board().spots()));
    Outcome<Table> tried = rules.play(table, anyTap, Turn.unwatched(player));
    return List.of(
            gson.toJson(table),
            notation.write(table),
            moves,
            List.of(standing.status(), standing.score(), standing.result(), standing.stars()),
            standing.counters().stream().map(each -> each.id() + each.value()).toList(),
            tried instanceof Outcome.Refused<Table> refused ? refused.reason() : "accepted")
        .toString();
  }
}
