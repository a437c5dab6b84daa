package parlour.solitaire.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import parlour.api.Action;
import parlour.api.Move;
import parlour.api.Spot;

/** Klondike's stock: turned a card or three at a time, and turned over as often as one likes. */
public final class Stock {
  /** The move that turns it. */
  public static final Move TURN = new Move.Tap(Spot.in(Area.STOCK.id()));

  /** The same as a button, so that one key turns it wherever the cursor is. */
  public static final Action DRAW = Action.inBar("draw", Action.SPACE);

  private Stock() {}

  /**
   * How many cards are in the waste after one more turn, if {@code turned} of the talon are now.
   */
  public static int nextTurned(int turned, int talon, int draw) {
    return turned == talon ? 0 : Math.min(talon, turned + draw);
  }

  static Game turn(Game game) {
    List<Card> talon = game.talon();
    int turned = nextTurned(game.pile(Area.WASTE, 0).size(), talon.size(), game.draw());
    return with(game, talon, turned);
  }

  /** A game with this talon, of which so many cards are in the waste. */
  static Game with(Game game, List<Card> talon, int turned) {
    return game.with(Pile.of(Area.WASTE, 0, talon.subList(0, turned)))
        .with(Pile.of(Area.STOCK, 0, turnedOver(talon.subList(turned, talon.size()))));
  }

  /** This game, and each other one that turning alone leads to. */
  static List<Game> turns(Game game) {
    List<Game> games = new ArrayList<>(List.of(game));
    Game next = game.talon().isEmpty() ? game : turn(game);
    while (!games.contains(next)) {
      games.add(next);
      next = turn(next);
    }
    return games;
  }

  static List<Card> turnedOver(List<Card> cards) {
    List<Card> reversed = new ArrayList<>(cards);
    Collections.reverse(reversed);
    return reversed;
  }
}
