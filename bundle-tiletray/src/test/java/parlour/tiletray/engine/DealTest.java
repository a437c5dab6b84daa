package parlour.tiletray.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.CLASSIC;
import static parlour.tiletray.Game.SUMMIT;
import static parlour.tiletray.Game.assertProofWins;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.everyLayout;
import static parlour.tiletray.Game.journey;
import static parlour.tiletray.Game.level;
import static parlour.tiletray.Game.randomGame;
import static parlour.tiletray.Game.written;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.api.Dice;
import parlour.api.Setup;
import parlour.api.Spot;

class DealTest {
  @Test
  void classicIsTwentyFiveStacksAndTwoPilesOfTenKinds() {
    Board board = deal(CLASSIC, 1).board();
    Map<String, Long> heights =
        board.spots().stream()
            .collect(
                Collectors.groupingBy(
                    spot ->
                        Spots.isInPile(spot) ? spot.area() : Spots.x(spot) + "," + Spots.y(spot),
                    Collectors.counting()));
    Map<String, Long> expected = new HashMap<>(Map.of("left", 23L, "right", 22L));
    Spot.grid(5, 5)
        .forEach(
            cell -> expected.put(2 * cell.column() + "," + 2 * cell.row(), 5L - cell.column()));
    assertThat(heights).isEqualTo(expected);
    assertThat(countByKind(board).values()).hasSize(10).containsOnly(12L);
  }

  @Test
  void summitIsLargeAndDeep() {
    Board board = deal(SUMMIT, 1).board();
    assertThat(board.size()).isGreaterThanOrEqualTo(240);
    assertThat(countByKind(board)).hasSizeGreaterThanOrEqualTo(14);
    assertThat(
            board.spots().stream()
                .filter(spot -> !Spots.isInPile(spot))
                .map(Spots::layer)
                .distinct())
        .hasSizeGreaterThanOrEqualTo(20);
    assertThat(board.spots()).contains(Spot.in("left", 30), Spot.in("right", 30));
  }

  @Test
  void theJourneyGoesFromALessonToOverTwoHundredTiles() {
    assertThat(journey()).hasSize(50);
    assertThat(deal(level(1), 1).board().size()).isEqualTo(18);
    assertThat(deal(level(30), 1).board().size()).isGreaterThan(200);
  }

  @Test
  void theProofOfEveryLayoutReplaysToAWin() {
    for (Setup setup : everyLayout()) {
      assertProofWins(deal(setup, 0));
    }
  }

  @Test
  void aProofOutlivesADetourOnlyIfItStillWins() {
    List<Boolean> kept = new ArrayList<>();
    for (int seed = 0; seed < 20; seed++) {
      for (Table table : randomGame(deal(level(seed % 2 == 0 ? 5 : 32), seed), seed)) {
        kept.add(table.proof().isKnown());
        if (table.proof().isKnown()) {
          assertProofWins(table);
        }
      }
    }
    assertThat(kept).contains(true, false);
  }

  @Test
  void anUnprovenDealIsOnePlainShuffle() {
    List<Character> inOrder =
        new Layouts().unshuffled("summit").tiles().stream().map(Tile::kind).toList();
    Table table = deal(SUMMIT.with("proven", false), 5);
    assertThat(table.board().tiles()).map(Tile::kind).isEqualTo(Dice.forDeal(5).shuffled(inOrder));
    assertThat(table.proof().isKnown()).isFalse();
  }

  @Test
  void anUnprovenDealIsUnbiased() {
    int deals = 2_000;
    int[][] seen = new int[120][10];
    for (int seed = 0; seed < deals; seed++) {
      for (Tile tile : deal(CLASSIC.with("proven", false), seed).board().tiles()) {
        seen[tile.id()][tile.kindNumber()]++;
      }
    }
    double expected = deals / 10.0;
    double chiSquared = 0;
    for (int[] spot : seen) {
      for (int count : spot) {
        chiSquared += Math.pow(count - expected, 2) / expected;
      }
    }
    // A fair shuffle gives 1,080 on average, with a standard deviation of about 47.
    assertThat(chiSquared).isBetween(930.0, 1_230.0);
  }

  @Test
  void aSeedGivesTheSameDealOnALoadedMachine() throws InterruptedException {
    String quiet = written(deal(SUMMIT, 7));
    List<String> loaded = Collections.synchronizedList(new ArrayList<>());
    List<Thread> rivals =
        Stream.generate(() -> new Thread(() -> loaded.add(written(deal(SUMMIT, 7)))))
            .limit(4)
            .toList();
    rivals.forEach(Thread::start);
    for (Thread rival : rivals) {
      rival.join();
    }
    assertThat(loaded).hasSize(4).containsOnly(quiet);
  }

  private static Map<Character, Long> countByKind(Board board) {
    return board.tiles().stream().collect(Collectors.groupingBy(Tile::kind, Collectors.counting()));
  }
}
