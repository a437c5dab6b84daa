package parlour.example.lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.example.lightsout.LightsOut.Lamps;

class LightsOutTest {
  private final LightsOut game = new LightsOut();
  private final Lamps cross = new Lamps(3, List.of(Spot.of(1, 1)), 0);

  @Test
  void aTapFlipsALampAndItsNeighbours() {
    Lamps next = play(cross, Move.parse("tap:0,0")).state();

    assertThat(Spot.grid(3, 3).stream().filter(next::isLit))
        .containsExactly(Spot.of(0, 0), Spot.of(1, 1), Spot.of(1, 2), Spot.of(2, 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tap:3,0", "tap:shelf", "mark:0,0", "tick"})
  void onlyATapOnALampIsAMove(String move) {
    assertThat(play(cross, Move.parse(move))).isEqualTo(Outcome.refuse("refused.no-lamp"));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 6, 7})
  void theHintsSolveEveryDeal(int size) {
    Setup setup = game.info().modes().get(0).defaults().with("size", size);
    for (int seed = 0; seed < 20; seed++) {
      Lamps lamps = game.deal(setup, Dice.forDeal(seed)).state();
      assertThat(game.standing(lamps).status()).isEqualTo(Status.PLAYING);
      while (!game.moves(lamps).isEmpty()) {
        Budget budget = Budget.of(Duration.ZERO);
        lamps =
            play(lamps, game.advisor().orElseThrow().advise(lamps, budget).plan().get(0)).state();
      }
      assertThat(game.standing(lamps).status()).isEqualTo(Status.WON);
    }
  }

  private Outcome<Lamps> play(Lamps lamps, Move move) {
    return game.play(lamps, move, Turn.unwatched(Dice.of(0)));
  }
}
