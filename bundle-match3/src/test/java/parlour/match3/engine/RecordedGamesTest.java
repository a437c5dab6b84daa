package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.api.Move;
import parlour.api.Setup;

/** Saves are replayed move by move, so a change to any of these needs a new rules version. */
class RecordedGamesTest {
  private static final long SEED = 7;

  @Test
  void classicPlaysAsRecorded() {
    String swaps =
        """
        5,2:6,2 4,1:5,1 3,3:3,4 3,5:3,6 1,7:2,7 7,0:7,1 3,4:4,4 2,2:3,2 2,0:2,1 0,3:0,4
        0,2:0,3 1,3:2,3 1,5:1,6 2,5:3,5 1,3:2,3
        """;

    assertThat(replay(Games.setup(Variant.CLASSIC), swaps))
        .containsExactly(
            "PLAYING with 110 points and a best combo of 3",
            "cbdfdfce/efedffbf/fdbedecd/cdadfcdd/" + "babeaebc/abdfbcde/bcbeabca/ababedeb");
  }

  @Test
  void freeSwapPlaysAsRecorded() {
    String swaps =
        """
        1,4:5,7 2,4:6,2 3,6:4,2 2,5:8,9 1,6:5,7 3,4:9,8 1,4:5,7 1,1:6,4 5,5:7,2 1,1:7,5
        2,9:4,4 5,2:5,4 2,7:5,2 4,5:5,3 5,8:7,4
        """;

    assertThat(replay(Games.setup(Variant.FREE_SWAP).with("pressure", true), swaps))
        .containsExactly(
            "PLAYING with 235 points and a best combo of 5",
            "babeacfcff/fagacfadac/gegeggebdf/dgccbffceg/fabgcbbgfd/"
                + "cfdceddecf/ebdbdaecdd/fdefgebgdf/baagfecdec/abcdgbebae");
  }

  @Test
  void adventurePlaysAsRecorded() {
    String swaps =
        """
        5,6:5,7 6,6:6,7 8,4:8,5 5,2:6,2 5,3:5,4 7,6:8,6 3,5:4,5 4,3:5,3 3,5:4,5 6,5:6,6
        5,4:5,5 5,5:6,5 6,6:7,6 7,4:7,5 7,4:8,4 5,4:5,5 7,4:7,5
        """;

    assertThat(replay(Games.level(35), swaps))
        .containsExactly(
            "WON with 12110 points and a best combo of 4",
            ".cabddec./dacadbbac/cecabcbdb/caadabcbe/"
                + "dbdeca-ddb/bdebbadca/acaecd-ced/eabaeaabe/.aa*b+bce.");
  }

  @Test
  void blitzPlaysAsRecorded() {
    String swaps =
        """
        5,2:6,2 5,2:6,2 6,1:7,1 7,1:7,2 4,2:5,2 2,4:2,5 2,2:2,3 2,5:2,6 4,4:4,5 3,1:3,2
        4,3:5,3 3,3:4,3 5,1:5,2 6,5:6,6 5,2:6,2
        """;

    assertThat(replay(Games.setup(Variant.BLITZ), swaps))
        .containsExactly(
            "PLAYING with 4630 points and a best combo of 4",
            "bbeccead/adfdcfbc/acddedfd/cbdabafe/" + "feffebdd/bdffcced/babeefee/fbb-fdfaa");
  }

  private static List<String> replay(Setup setup, String swaps) {
    Game game = Games.deal(setup, SEED);
    for (String spots : swaps.strip().split("\\s+", -1)) {
      game = Games.play(game, Move.parse("swap:" + spots), SEED);
    }
    Tally tally = game.tally();
    return List.of(
        game.status()
            + " with "
            + tally.score()
            + " points and a best combo of "
            + tally.bestCombo(),
        Games.POSITIONS.write(game));
  }
}
