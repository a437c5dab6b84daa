package parlour.solitaire.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Setup;
import parlour.solitaire.Games;
import parlour.solitaire.engine.AutoMoves;
import parlour.solitaire.engine.Game;
import parlour.solitaire.engine.Stock;

class SolitaireSolverTest {
  private final SolitaireSolver solver = new SolitaireSolver(Games.RULES);

  private Advice advise(Game game, Duration time) {
    return solver.advise(game, Budget.of(time));
  }

  private Game followHints(Game start) {
    Game game = start;
    for (int move = 0; move < 400 && !game.isWon(); move++) {
      Advice advice = advise(game, Duration.ZERO);
      assertThat(advice.outlook()).isEqualTo(Outlook.WINNABLE);
      game = Games.play(game, advice.move().orElseThrow());
    }
    return game;
  }

  @ParameterizedTest
  @MethodSource("parlour.solitaire.Games#setups")
  void followingHintsWinsEvenWithNoTimeToThink(Setup setup) {
    for (int seed = 0; seed < 2; seed++) {
      assertThat(followHints(Games.deal(setup, seed)).isWon()).isTrue();
    }
  }

  @Test
  void itWinsDeal617() {
    assertThat(followHints(Games.deal(Games.FREECELL.with("deal", 617), 0)).isWon()).isTrue();
  }

  @Test
  void itProvesDeal11982LostAndStillNamesAMove() {
    Game game = Games.deal(Games.FREECELL.with("deal", 11_982), 0);
    Advice advice = advise(game, Duration.ofHours(1));
    assertThat(advice.outlook()).isEqualTo(Outlook.LOST);
    assertThat(advice.move().orElseThrow()).isIn(Games.RULES.moves(game));
  }

  /** Proven deals depend on the search, so a change to any of these needs a new rules version. */
  @ParameterizedTest
  @CsvSource({"1, 683080687", "3, -1262716015"})
  void provenDealsStayAsTheyAre(int draw, int digest) {
    List<String> deals =
        IntStream.range(0, 20)
            .mapToObj(
                seed -> Games.POSITIONS.write(Games.deal(Games.KLONDIKE.with("draw", draw), seed)))
            .toList();
    assertThat(deals.hashCode()).isEqualTo(digest);
  }

  /** A move that the search missed could make a proof of loss wrong. */
  @ParameterizedTest
  @MethodSource("parlour.solitaire.Games#setups")
  void theSearchReachesExactlyThePositionsThatTheRulesDo(Setup setup) {
    for (Game played : Games.randomGame(setup, 4, 40)) {
      Game game = afterSafeMoves(played);
      CompactGame compact = new CompactGame(game);
      Set<String> searched = new HashSet<>(Set.of(key(compact)));
      CompactGame child = new CompactGame(game);
      new MoveGenerator(
              compact,
              (card, to, turns) -> {
                child.loadAfter(compact, card, to);
                searched.add(key(child));
              })
          .generate();
      assertThat(searched).as(Games.POSITIONS.write(game)).isEqualTo(reachedByTheRules(game));
    }
  }

  private static Set<String> reachedByTheRules(Game start) {
    Set<String> keys = new HashSet<>(Set.of(key(new CompactGame(start))));
    Game game = start;
    for (int turns = 0; turns <= 2 * start.talon().size(); turns++) {
      for (Move move : Games.RULES.moves(game)) {
        if (move instanceof Move.Drag drag && (turns == 0 || drag.from().area().equals("waste"))) {
          keys.add(key(new CompactGame(Games.play(game, move))));
        }
      }
      game = Games.RULES.moves(game).contains(Stock.TURN) ? Games.play(game, Stock.TURN) : game;
    }
    return keys;
  }

  private static Game afterSafeMoves(Game game) {
    return AutoMoves.safe(game)
        .map(safe -> afterSafeMoves(Games.play(game, safe.move())))
        .orElse(game);
  }

  private static String key(CompactGame game) {
    return Arrays.toString(Arrays.copyOf(game.bytes, CompactGame.KEY_BYTES));
  }
}
