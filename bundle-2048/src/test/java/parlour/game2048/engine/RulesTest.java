package parlour.game2048.engine;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.game2048.Boards.NOTATION;
import static parlour.game2048.Boards.RULES;
import static parlour.game2048.Boards.classic;
import static parlour.game2048.Boards.deal;
import static parlour.game2048.Boards.ore;
import static parlour.game2048.Boards.play;
import static parlour.game2048.Boards.randomGame;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Status;

class RulesTest {
  private static final String EMPTY_ROWS = "/0 0 0 0/0 0 0 0/0 0 0 0";

  @ParameterizedTest
  @CsvSource({
    "2 2 2 2, 4 4 0 0, 8",
    "8 8 16 0, 16 16 0 0, 16",
    "2 0 2 4, 4 4 0 0, 4",
    "2 2 2 0, 4 2 0 0, 4",
    "0 2 4 2, 2 4 2 0, 0",
    "4294967296 0 0 4294967296, 8589934592 0 0 0, 8589934592"
  })
  void equalNeighboursMergeOnceFromTheWallOutward(String row, String after, long gain) {
    Board slid = new Slide(classic(row + EMPTY_ROWS), Direction.LEFT).afterMerging();

    assertThat(NOTATION.write(slid)).isEqualTo(after + EMPTY_ROWS);
    assertThat(slid.score()).isEqualTo(gain);
  }

  @ParameterizedTest
  @CsvSource({
    "LEFT, 4 2 0/2 0 0/2 4 0",
    "RIGHT, 0 2 4/0 0 2/0 2 4",
    "UP, 4 2 2/2 0 4/0 0 0",
    "DOWN, 0 0 0/2 0 2/4 2 4"
  })
  void tilesSlideToEachWall(Direction direction, String after) {
    Board slid = new Slide(classic("2 2 2/2 0 0/2 0 4"), direction).afterMerging();

    assertThat(NOTATION.write(slid)).isEqualTo(after);
  }

  @Test
  void onTheWayAPairIsSeenLyingOnOneCell() {
    Board between = new Slide(classic("0 2 2/0 0 4/0 0 0"), Direction.LEFT).beforeMerging();

    assertThat(between.tiles())
        .containsExactly(new Tile(0, 0, 2), new Tile(1, 0, 2), new Tile(2, 3, 4));
  }

  @Test
  void aSlideThatChangesNothingIsRefused() {
    assertThat(play(classic("2 4 0/0 0 0/0 0 0"), "slide:left"))
        .isEqualTo(Outcome.refuse("refused.stuck.left"));
  }

  @Test
  void theLossIsSeenRightAfterTheSpawn() {
    Board board = play(classic("0 16 32/64 128 64/16 32 16"), "slide:left").state();

    assertThat(RULES.standing(board).status()).isEqualTo(Status.LOST);
    assertThat(RULES.moves(board)).isEmpty();
  }

  @Test
  void theFirst2048WinsAndGoingOnSpawnsNothing() {
    Board won = play(classic("1024 1024 0/1024 1024 0/0 0 0"), "slide:left").state();

    assertThat(RULES.standing(won).status()).isEqualTo(Status.WON);
    assertThat(RULES.standing(won).counters()).extracting(Counter::value).containsExactly(2048L);
    assertThat(RULES.moves(won)).containsExactly(Move.parse("use:continue"));
    assertThat(play(won, "slide:up")).isEqualTo(Outcome.refuse("refused.won"));

    Board goingOn = play(won, "use:continue").state();
    assertThat(goingOn.tiles()).isEqualTo(won.tiles());
    assertThat(RULES.standing(play(goingOn, "slide:up").state()).status())
        .isEqualTo(Status.PLAYING);
  }

  @Test
  void aTypedBoardThatHoldsTheGoalIsSimplyInPlay() {
    Board board = play(classic("4096 0 0/1024 1024 0/0 0 0"), "slide:left").state();

    assertThat(RULES.standing(board).status()).isEqualTo(Status.PLAYING);
  }

  @Test
  void oreIsWonAt32768AndEndsThere() {
    assertThat(play(ore("1024 1024 0/0 0 0/0 0 0"), "slide:left").state().won()).isFalse();

    Board won = play(ore("16384 16384 0/0 0 0/0 0 0"), "slide:left").state();
    assertThat(RULES.standing(won).status()).isEqualTo(Status.WON);
    assertThat(RULES.moves(won)).isEmpty();
    assertThat(play(won, "use:continue")).isEqualTo(Outcome.refuse("refused.over"));
  }

  @Test
  void oreOpensWithATwoAndAFour() {
    for (int seed = 0; seed < 50; seed++) {
      assertThat(deal(Variant.ORE, 3, seed).values()).containsOnlyOnce(2, 4).containsOnly(0, 2, 4);
    }
  }

  @Test
  void spawnsComeAtTheirStatedOdds() {
    Map<Long, Long> classic = spawnsIn9000(Variant.CLASSIC);
    assertThat(classic).containsOnlyKeys(2L, 4L);
    assertThat(classic.get(4L)).isBetween(800L, 1000L);

    Map<Long, Long> ore = spawnsIn9000(Variant.ORE);
    assertThat(ore).containsOnlyKeys(2L, 4L, 8L);
    assertThat(ore.values()).allSatisfy(count -> assertThat(count).isBetween(2850L, 3150L));
  }

  /** If this fails, old saves no longer replay: raise the rules version. */
  @ParameterizedTest
  @CsvSource({
    "CLASSIC, 128, 1280, 4 64 4 2/2 4 8 32/4 128 4 16/16 4 2 4",
    "ORE, 75, 1060, 16 8 2 4/4 64 128 32/16 32 4 8/4 8 16 2"
  })
  void aRecordedGamePlaysOutAsItAlwaysHas(Variant variant, int moves, long score, String end) {
    List<Board> game = randomGame(variant, 4, 2048, 10_000);

    assertThat(game).hasSize(moves + 1);
    assertThat(game.get(moves).score()).isEqualTo(score);
    assertThat(NOTATION.write(game.get(moves))).isEqualTo(end);
  }

  private static Map<Long, Long> spawnsIn9000(Variant variant) {
    Board empty = Board.opening(variant.mode().defaults(), 4, List.of());
    Dice dice = Dice.of(5);
    return IntStream.range(0, 9000)
        .mapToObj(roll -> empty.spawn(dice).highest())
        .collect(groupingBy(value -> value, counting()));
  }
}
