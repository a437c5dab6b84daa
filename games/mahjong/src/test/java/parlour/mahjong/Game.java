package parlour.mahjong;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Text;
import parlour.api.Turn;

/** The words that the tests play in. */
final class Game {
  static final Rules RULES = new Rules();

  private Game() {}

  static Setup level(int number) {
    return new Mahjong().info().featuredMode().defaults().with(Mode.LEVEL, number);
  }

  static Table deal(int level, long seed) {
    return RULES.deal(level(level), Dice.forDeal(seed)).state();
  }

  static Outcome<Table> read(String position) {
    return new TableNotation().read(position, level(1));
  }

  static Table position(String text) {
    return read(text).state();
  }

  static String written(Table table) {
    return new TableNotation().write(table);
  }

  static Outcome<Table> attempt(Table table, Move move) {
    return RULES.play(table, move, Turn.unwatched(Dice.of(table.tiles().size())));
  }

  static Table play(Table table, List<Move> moves) {
    Table now = table;
    for (Move move : moves) {
      now = attempt(now, move).state();
    }
    return now;
  }

  /** The key and the arguments of a refusal. */
  static String reason(Outcome<?> outcome) {
    Text reason = ((Outcome.Refused<?>) outcome).reason();
    return reason.key() + " " + reason.arguments();
  }

  /** Every state of a game of random pairs. */
  static List<Table> randomGame(Table start, Dice dice) {
    List<Table> states = new ArrayList<>(List.of(start));
    for (Table now = start; !Rules.pairs(now).isEmpty(); states.add(now)) {
      now = attempt(now, dice.pick(Rules.pairs(now))).state();
    }
    return states;
  }

  /** Whether pairs alone win, each the hint of a new solver that has no time to think. */
  static boolean hintsWin(Table start) {
    Table now = start;
    while (!Rules.pairs(now).isEmpty() && now.shuffles() == start.shuffles()) {
      now =
          attempt(now, new PairSolver().advise(now, Budget.of(Duration.ZERO)).plan().get(0))
              .state();
    }
    return now.tiles().isEmpty();
  }
}
