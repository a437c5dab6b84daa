package parlour.solitaire;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Text;
import parlour.api.Turn;
import parlour.solitaire.engine.Game;
import parlour.solitaire.engine.Positions;

/** Deals, types and plays games for the tests. */
public final class Games {
  public static final Solitaire MODULE = new Solitaire();
  public static final Engine<Game> RULES = MODULE.engine();
  public static final Positions POSITIONS = new Positions();
  public static final Setup KLONDIKE = MODULE.info().modes().get(0).defaults();
  public static final Setup FREECELL = MODULE.info().modes().get(1).defaults();

  private Games() {}

  public static Stream<Setup> setups() {
    return Stream.of(KLONDIKE, KLONDIKE.with("draw", 3), FREECELL);
  }

  public static Game deal(Setup setup, long seed) {
    return RULES.deal(setup, Dice.forDeal(seed)).state();
  }

  public static Game typed(Setup setup, String position) {
    return POSITIONS.read(position, setup).state();
  }

  public static Outcome<Game> attempt(Game game, Move move) {
    return RULES.play(game, move, Turn.unwatched(Dice.of(0)));
  }

  public static Game play(Game game, Move move) {
    return attempt(game, move).state();
  }

  public static Game play(Game start, String moves) {
    Game game = start;
    for (String move : moves.split(" ", -1)) {
      game = play(game, Move.parse(move));
    }
    return game;
  }

  public static String reason(Outcome<Game> outcome) {
    Text reason = ((Outcome.Refused<Game>) outcome).reason();
    return reason.key() + reason.arguments();
  }

  /** The positions of a game of random moves, from the deal on. */
  public static List<Game> randomGame(Setup setup, long seed, int maxMoves) {
    Dice player = Dice.of(seed);
    List<Game> games = new ArrayList<>(List.of(deal(setup, seed)));
    for (List<Move> moves = RULES.moves(games.get(0));
        !moves.isEmpty() && games.size() <= maxMoves; ) {
      Game game = play(games.get(games.size() - 1), player.pick(moves));
      games.add(game);
      moves = RULES.moves(game);
    }
    return games;
  }
}
