package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.api.Text;

class PositionsTest {
  private static final String EVERYTHING = "a-b|c+*/&d^e~f~~/.#%~g+^~/habc";

  @ParameterizedTest
  @EnumSource(Variant.class)
  void aSmallPositionPlaysInEveryMode(Variant variant) {
    Game game = Games.typed(variant, "abac/cabd/bdca/acdb");

    assertThat(Games.POSITIONS.write(game)).isEqualTo("abac/cabd/bdca/acdb");
    assertThat(game.tally().score()).isEqualTo(variant == Variant.FREE_SWAP ? 10 : 0);
    assertThat(Games.RULES.moves(game)).contains(Move.parse("swap:0,1:1,1"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        EVERYTHING,
        "A-B|C+*/&D^E~F~~/.#%~G+^~/HABC/",
        "\uFEFF a- b| c+ *\r\n& d^ e~ f~~\r\n\r\n. # %~ g~^+ /\nh,\ta, b, c\n"
      })
  void itIsReadHoweverItIsTyped(String typed) {
    assertThat(Games.POSITIONS.write(Games.typed(Variant.ADVENTURE, typed))).isEqualTo(EVERYTHING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "CLASSIC; abac/cab/bdca; position.ragged[2, 3, 4]",
        "CLASSIC; abac/cccd/bdca; position.row[2, 1]",
        "CLASSIC; abac/cabd/bdbc/acbb; position.column[2, 3]",
        "CLASSIC; abab/baba/abab; position.kinds[2, 3]",
        "CLASSIC; abac/cazd/bdca; position.symbol[2, 3, z]",
        "CLASSIC; abac/ca?d/bdca; position.symbol[2, 3, ?]",
        "CLASSIC; abac/ca🍒d/bdca; position.symbol[2, 3, 🍒]",
        "CLASSIC; ' / '; setup.rows[0, 3, 12]",
        "CLASSIC; ab/cd/ab; setup.columns[2, 3, 12]",
        "FREE_SWAP; abac/ca+bd/bdca; position.plain-only[2, 2]",
        "BLITZ; abac/ca~bd/bdca; position.adventure-only[2, 2]",
        "BLITZ; -bac/cabd/bdca; position.symbol[1, 1, -]",
        "BLITZ; a-+bac/cabd/bdca; position.mark[1, 1, +]",
        "BLITZ; #^bac/cabd/bdca; position.mark[1, 1, ^]",
        "BLITZ; a.b/.c./d.a; setup.no-move[]",
        "ADVENTURE; a~~~bac/cabd/bdca; position.mark[1, 1, ~]",
        "ADVENTURE; abac/c&bd/b.ca; position.key-out[2, 2]"
      })
  void anImpossiblePositionIsRefusedWithTheCause(Variant variant, String typed, String cause) {
    Text reason = Games.reason(Games.POSITIONS.read(typed, Games.setup(variant)));

    assertThat(reason.key() + reason.arguments()).isEqualTo(cause);
  }

  @ParameterizedTest
  @CsvSource({"kinds, 2", "kinds, 9", "rows, 3", "columns, 13"})
  void anImpossibleSetupIsRefusedWithTheCause(String option, int value) {
    Setup setup = Games.setup(Variant.CLASSIC).with(option, value);

    assertThat(Games.reason(Games.RULES.deal(setup, Dice.of(1))).key())
        .isEqualTo("setup." + option);
  }

  @Test
  void aLateLetterAddsKinds() {
    assertThat(Games.typed(Variant.CLASSIC, "abah/cabd/bdca").terms().kinds()).isEqualTo(8);
  }

  @Test
  void aLevelTakesItsGoalsFromTheTypedBoard() {
    assertThat(Games.POSITIONS.read(EVERYTHING, Games.level(11)).state().terms().goals())
        .extracting(goal -> goal.type() + " " + goal.target())
        .containsExactly("ICE 2", "JELLY 5", "KEYS 1");
  }

  @Test
  void whateverIsTypedIsRefusedOrPlays() {
    for (int seed = 1; seed <= Integer.getInteger("fuzz", 1); seed++) {
      assertThat(fuzz(seed, 600)).isBetween(50, 550);
    }
  }

  /** Types random boards, plays those that are accepted, and counts them. */
  static int fuzz(long seed, int boards) {
    List<String> cells =
        List.of(
            "a b c d e a b c d e h . # % * & a- b| c+ d^ a+^ e~ #~~ ! @ 1 3 a> b> cv &<"
                .split(" ", -1));
    List<String> slips = List.of("/", "~", "^", "+", "?", "z", " ", "\n", "\uD83C", "İ");
    Dice dice = Dice.of(seed);
    int accepted = 0;
    for (int board = 0; board < boards; board++) {
      int columns = 3 + dice.below(5);
      int variety = 4 + dice.below(cells.size() - 3);
      StringBuilder typed = new StringBuilder();
      for (int left = columns * (3 + dice.below(4)) - 1; left >= 0; left--) {
        typed.append(cells.get(dice.below(variety))).append(left % columns == 0 ? "/" : "");
        typed.append(dice.below(80) == 0 ? dice.pick(slips) : "");
      }
      Setup setup =
          board % 3 == 0 ? Games.level(41) : Games.setup(dice.pick(List.of(Variant.values())));
      if (Games.POSITIONS.read(typed.toString(), setup) instanceof Outcome.Accepted<Game> read) {
        accepted++;
        Game game = read.state();
        assertThat(Games.RULES.moves(game)).isEqualTo(StillBoards.bruteForce(game));
        for (int move = 0; move < 3 && game.status() == Status.PLAYING; move++) {
          game = Games.play(game, dice.pick(Games.RULES.moves(game)), board);
          StillBoards.check(game);
        }
      }
    }
    return accepted;
  }
}
