package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Status;
import parlour.api.Turn;

/** What holds in seeded random games of every mode and every level. */
class PropertiesTest {
  private static final Gson JSON = new Gson();
  private static final String SETUPS = "parlour.match3.engine.Games#someSetups";

  @ParameterizedTest
  @MethodSource("parlour.match3.engine.Games#everySetup")
  void aStillBoardIsFullWithNoLineAndListsWhatBruteForceFinds(Setup setup) {
    List<Game> positions = Games.randomGame(setup, 1, 6);

    assertThat(positions.get(0).status()).isEqualTo(Status.PLAYING);
    for (Game game : positions) {
      StillBoards.check(game);
      assertThat(Games.RULES.moves(game)).isEqualTo(StillBoards.bruteForce(game));
    }
  }

  @ParameterizedTest
  @MethodSource(SETUPS)
  void exactlyTheListedSwapsAreAccepted(Setup setup) {
    List<Game> positions = Games.randomGame(setup, 2, 4);
    Game game = positions.get(positions.size() - 1);
    Set<Move> listed = new HashSet<>(Games.RULES.moves(game));
    for (Spot spot : Spot.grid(game.board().rows(), game.board().columns())) {
      for (Direction direction : List.of(Direction.RIGHT, Direction.DOWN)) {
        Move swap = new Move.Swap(spot, spot.next(direction));
        Outcome<Game> outcome = Games.RULES.play(game, swap, Turn.unwatched(Dice.of(1)));
        assertThat(outcome instanceof Outcome.Accepted<Game>).isEqualTo(listed.contains(swap));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(SETUPS)
  void aSavedGamePlaysOnAlikeWatchedOrNotAndIsNeverChanged(Setup setup) {
    for (Game game : Games.randomGame(setup, 3, 1)) {
      String saved = JSON.toJson(game);
      for (Move move : Games.RULES.moves(game).stream().limit(1).toList()) {
        Game watched =
            WatchedMove.of(JSON.fromJson(saved, Game.class), move, Dice.of(3)).outcome().state();
        Game unwatched = Games.RULES.play(game, move, Turn.unwatched(Dice.of(3))).state();

        assertThat(JSON.toJson(watched)).isEqualTo(JSON.toJson(unwatched));
        assertThat(JSON.toJson(game)).isEqualTo(saved);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(SETUPS)
  void aWrittenPositionReadsBack(Setup setup) {
    for (Game game : Games.randomGame(setup, 4, 5)) {
      String written = Games.POSITIONS.write(game);

      assertThat(Games.POSITIONS.write(Games.POSITIONS.read(written, setup).state()))
          .isEqualTo(written);
    }
  }

  @Test
  void theWildestCascadesEnd() {
    Setup wild = Games.setup(Variant.BLITZ).with("rows", 12).with("columns", 12).with("kinds", 4);

    List<Game> positions = Games.randomGame(wild, 5, 60);

    assertThat(positions.get(60).tally().bestCombo()).isBetween(20, 45);
  }
}
