package parlour.game2048.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.game2048.Boards.RULES;
import static parlour.game2048.Boards.classic;
import static parlour.game2048.Boards.play;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Turn;
import parlour.game2048.Boards;
import parlour.game2048.engine.Board;
import parlour.game2048.engine.Variant;

class SlideAdvisorTest {
  private static final Weights WEIGHTS = new Weights();

  /** Right leaves the top row stuck whatever appears; left puts the gap beside small tiles. */
  private static final String TRAP = "64 128 256 256/1024 32 8 2/16 64 16 4/128 32 8 2";

  private final SlideAdvisor advisor = new SlideAdvisor(WEIGHTS);

  @BeforeAll
  static void waitForTheNetwork() {
    WEIGHTS.network(Variant.CLASSIC).join();
    WEIGHTS.network(Variant.ORE).join();
  }

  @ParameterizedTest
  @CsvSource({"CLASSIC, 4, 4096", "ORE, 4, 2048", "CLASSIC, 3, 128", "ORE, 5, 2048"})
  void itsAdviceGoesFarBeyondRandomPlay(Variant variant, int size, long tile) {
    long games = LongStream.range(0, 10).filter(seed -> reaches(tile, variant, size, seed)).count();

    assertThat(games).as("games of 10 that reach " + tile).isGreaterThanOrEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource({"CLASSIC, 4, 4096", "CLASSIC, 3, 128", "ORE, 5, 4096"})
  void itReachesTheseTilesFromSeedOne(Variant variant, int size, long tile) {
    assertThat(reaches(tile, variant, size, 1)).isTrue();
  }

  private boolean reaches(long tile, Variant variant, int size, long seed) {
    Board board = Boards.deal(variant, size, seed);
    for (int turn = 0; board.highest() < tile && !RULES.moves(board).isEmpty(); turn++) {
      Move move = advisor.advise(board, checks(4)).move().orElseThrow();
      board = RULES.play(board, move, Turn.unwatched(Dice.forMove(seed, turn))).state();
    }
    return board.highest() == tile;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        TRAP,
        "65536 131072 262144 262144/1048576 32 8 2/16 64 16 4/128 32 8 2",
        "32768 65536 131072 131072/16384 8192 4096 2/256 512 1024 2048/128 64 32 16",
        "64 256 256/1024 8 2/16 64 4"
      })
  void itStepsAroundACertainLoss(String position) {
    assertThat(advisor.advise(classic(position), checks(20)).move())
        .contains(Move.parse("slide:left"));
  }

  @Test
  void soDoThePlayoutsThatStandInWhileTheNetworkLoads() {
    long bits = Powers.squeezed(classic(TRAP)).orElseThrow();
    List<Direction> slides = List.of(Direction.RIGHT, Direction.LEFT);

    assertThat(new Playouts(Variant.CLASSIC).best(bits, slides, checks(50)))
        .isEqualTo(Direction.LEFT);
  }

  @Test
  void aCancelledBudgetStillGetsALegalMove() {
    Budget budget = Budget.of(Duration.ofDays(1));
    budget.cancel();
    for (Board board : Boards.assorted()) {
      List<Move> plan = advisor.advise(board, budget).plan();

      assertThat(plan)
          .hasSize(Math.min(1, RULES.moves(board).size()))
          .isSubsetOf(RULES.moves(board));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 8})
  void itStopsTheFirstTimeItFindsItsBudgetSpent(int size) {
    AtomicInteger asked = new AtomicInteger();

    advisor.advise(Boards.deal(Variant.CLASSIC, size, 3), () -> asked.incrementAndGet() >= 100);

    assertThat(asked).hasValue(100);
  }

  @Test
  void afterAWinItGoesOnAndAfterALossItHasNothingToSay() {
    Board won = play(classic("1024 1024 0/0 0 0/0 0 0"), "slide:left").state();

    assertThat(advisor.advise(won, checks(1)).move()).contains(Move.parse("use:continue"));
    assertThat(advisor.advise(classic("2 4 2/4 2 4/2 4 2"), checks(1))).isEqualTo(Advice.NONE);
  }

  /** A budget of steps, which makes the advice the same on every machine. */
  private static BooleanSupplier checks(int allowed) {
    AtomicInteger asked = new AtomicInteger();
    return () -> asked.incrementAndGet() > allowed;
  }
}
