package parlour.tiletray;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;
import parlour.tiletray.engine.Proof;
import parlour.tiletray.engine.Table;
import parlour.tiletray.engine.TrayNotation;
import parlour.tiletray.engine.TrayRules;

/** The words that the tests play in. */
public final class Game {
  public static final TrayRules RULES = new TrayRules();
  public static final TrayNotation NOTATION = new TrayNotation();
  public static final Setup CLASSIC = mode("classic").defaults();
  public static final Setup SUMMIT = mode("summit").defaults();

  private Game() {}

  public static Setup level(int number) {
    return mode("journey").defaults().with(Mode.LEVEL, number);
  }

  public static List<Setup> journey() {
    return IntStream.rangeClosed(1, mode("journey").levels()).mapToObj(Game::level).toList();
  }

  public static List<Setup> everyLayout() {
    List<Setup> all = new ArrayList<>(List.of(CLASSIC, SUMMIT));
    all.addAll(journey());
    return all;
  }

  public static Table deal(Setup setup, long seed) {
    return RULES.deal(setup, Dice.forDeal(seed)).state();
  }

  public static Table position(String text) {
    return NOTATION.read(text, CLASSIC).state();
  }

  public static String written(Table table) {
    return NOTATION.write(table);
  }

  /** Plays moves that are split by spaces. */
  public static Table play(Table table, String moves) {
    return play(table, List.of(moves.split("\\s+", -1)).stream().map(Move::parse).toList());
  }

  public static Table play(Table table, List<Move> moves) {
    Table now = table;
    for (Move move : moves) {
      now = play(now, move, 0);
    }
    return now;
  }

  public static Table play(Table table, Move move, long seed) {
    return attempt(table, move, seed).state();
  }

  public static Outcome<Table> attempt(Table table, Move move, long seed) {
    return RULES.play(table, move, Turn.unwatched(Dice.of(seed)));
  }

  /** Plays a move, and hands over the cue and picture of each beat. */
  public static Table watch(Table table, Move move, BiConsumer<String, Table> watcher) {
    Dice dice = Dice.of(0);
    Turn<Table> turn =
        new Turn<>() {
          @Override
          public Dice dice() {
            return dice;
          }

          @Override
          public void beat(String cue, Supplier<Table> between) {
            watcher.accept(cue, between.get());
          }
        };
    return RULES.play(table, move, turn).state();
  }

  public static Text reason(Outcome<Table> outcome) {
    assertThat(outcome).isInstanceOf(Outcome.Refused.class);
    return ((Outcome.Refused<Table>) outcome).reason();
  }

  /** The key of the reason why a move is refused. */
  public static String refusal(Table table, String move) {
    return reason(attempt(table, Move.parse(move), 0)).key();
  }

  public static List<String> moves(Table table) {
    return RULES.moves(table).stream().map(Move::toString).toList();
  }

  public static List<Move> picks(Table table) {
    return RULES.moves(table).stream().filter(Move.Tap.class::isInstance).toList();
  }

  /** Every state of a game of random moves, props included. */
  public static List<Table> randomGame(Table start, long seed) {
    Dice dice = Dice.of(seed);
    List<Table> states = new ArrayList<>(List.of(start));
    for (Table now = start; !RULES.moves(now).isEmpty(); states.add(now)) {
      now = play(now, dice.pick(RULES.moves(now)), dice.bits());
    }
    return states;
  }

  public static Table withoutProof(Table table) {
    return new Table(
        table.board(),
        table.tray(),
        table.shelf(),
        table.props(),
        table.proven(),
        Proof.NONE,
        table.score(),
        null);
  }

  public static void assertProofWins(Table table) {
    assertThat(play(table, table.proof().moves(table)).status())
        .as(() -> written(table))
        .isEqualTo(Status.WON);
  }

  private static Mode mode(String id) {
    return new TileTray().info().mode(id).orElseThrow();
  }
}
