package parlour.reversi;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Previewer;
import parlour.api.Setup;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;
import parlour.reversi.engine.Board;
import parlour.reversi.engine.Computer;
import parlour.reversi.engine.Match;
import parlour.reversi.engine.Positions;
import parlour.reversi.engine.Rules;
import parlour.reversi.engine.Side;

class ReversiTest {
  private static final String START =
      "......../......../......../...OX.../...XO.../......../......../........ X";
  private static final String TWO_PASSES =
      "XO....../......../......../......../......../......../......../XOO.....";

  private final Reversi game = new Reversi();
  private final Rules rules = new Rules();
  private final Positions notation = new Positions();
  private final Setup computer = game.info().modes().get(0).defaults();
  private final Setup twoPlayers = game.info().modes().get(1).defaults();

  @Test
  void blackOpensWithOneOfFourMoves() {
    Match match = rules.deal(computer, Dice.of(1)).state();

    assertThat(notation.write(match)).isEqualTo(START);
    assertThat(rules.moves(match))
        .map(Move::toString)
        .containsExactly("tap:2,3", "tap:3,2", "tap:4,5", "tap:5,4");
    assertThat(rules.moves(play(match, "tap:2,3"))).containsExactly(Move.TICK);
    assertThat(rules.moves(rules.deal(computer.with("side", "white"), Dice.of(1)).state()))
        .containsExactly(Move.TICK);
  }

  @Test
  void aForcedPassNeedsNoMove() {
    Match match = play(read(TWO_PASSES, computer), "tap:0,2");

    assertThat(match.followsAPass()).isTrue();
    assertThat(rules.moves(match)).map(Move::toString).containsExactly("tap:7,3");
    assertThat(read(TWO_PASSES + " O", twoPlayers).board().toMove()).isEqualTo(Side.BLACK);
  }

  @Test
  void theEndingIsThePlayersAgainstTheComputerAndAnybodysBetweenTwo() {
    String blackAlone = "X".repeat(40) + ".".repeat(24);

    assertThat(rules.standing(read(blackAlone, computer)))
        .extracting(Standing::status, Standing::result, Standing::stars, Standing::reason)
        .containsExactly(Status.WON, 40L, 3, Optional.of(Text.of("ending.black", 40, 0)));
    assertThat(rules.standing(read(blackAlone, computer.with("side", "white"))).status())
        .isEqualTo(Status.LOST);
    assertThat(rules.standing(read("O".repeat(64), twoPlayers)).status()).isEqualTo(Status.WON);
    assertThat(rules.standing(read("XO".repeat(32), twoPlayers)).status()).isEqualTo(Status.DRAWN);
  }

  @Test
  void aPositionReadsAsPeopleWriteIt() {
    assertThat(
            List.of(
                START.toLowerCase(Locale.ROOT).replace("/", "\r\n"),
                START.replace("/", "").replace('.', '-').replace('X', '*'),
                START.replace(" X", "/Black to move").replace(".", ". "),
                START.replace('X', 'B').replace('O', 'W').replace('/', '|'),
                START.replace(" X", "")))
        .allSatisfy(typed -> assertThat(read(typed, twoPlayers).board()).isEqualTo(Board.START));
  }

  @Test
  void aBadPositionIsToldWhereItIsWrong() {
    assertThat(notation.read(START.replace("...OX...", "...OX.."), computer))
        .isEqualTo(Outcome.refuse("position.row", 4, 7));
    assertThat(notation.read(START.replace('O', 'Q'), computer))
        .isEqualTo(Outcome.refuse("position.sign", "q"));
    assertThat(notation.read(START.substring(9), computer))
        .isEqualTo(Outcome.refuse("position.row", 7, 9));
    assertThat(notation.read("XO", computer)).isEqualTo(Outcome.refuse("position.size", 2));
  }

  @Test
  void aPlayableSquareShowsAGhostAndWhatItWouldTurn() {
    Match match = read(START, computer);
    Previewer<Match> previewer = game.previewer().orElseThrow();

    assertThat(previewer.preview(match, Move.parse("tap:2,3")).orElseThrow().sprites())
        .map(Sprite::key)
        .contains("ghost", "trapped-3,3");
    assertThat(previewer.preview(match, Move.parse("tap:0,0"))).isEmpty();
  }

  @Test
  void aHintNearTheEndTellsTheResult() {
    Match match = read(".OX" + "X".repeat(61), computer);

    Advice advice = game.advisor().orElseThrow().advise(match, Budget.of(Duration.ZERO));

    assertThat(advice.move()).contains(Move.parse("tap:0,0"));
    assertThat(advice.reason()).contains(Text.of("hint.wins", 64));
  }

  /** Saves and replays hold only the ticks, so a change here needs a new rules version. */
  @ParameterizedTest
  @CsvSource({
    "1, e02440850000c",
    "2, 6e724242420000",
    "3, ffcffdfbfbbf87ff",
    "4, fffbd39783f7bffd"
  })
  void eachStrengthPlaysTheGameThatItAlwaysHas(int strength, String blackDiscs) {
    Dice dice = Dice.of(7);
    Board board = rules.deal(computer.with("opening", "midgame"), dice).state().board();
    while (!board.isOver()) {
      board =
          board.play(Computer.of(board.toMove() == Side.BLACK ? strength : 2).choose(board, dice));
    }

    assertThat(Long.toHexString(board.black())).isEqualTo(blackDiscs);
  }

  private Match read(String position, Setup setup) {
    return notation.read(position, setup).state();
  }

  private Match play(Match match, String move) {
    return rules.play(match, Move.parse(move), Turn.unwatched(Dice.of(0))).state();
  }
}
