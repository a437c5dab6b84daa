package parlour.solitaire.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Setup;

/** Lays out new games. */
public final class Deals {
  public static final String DRAW = "draw";
  public static final String PROVEN = "proven";
  public static final String DEAL = "deal";
  public static final int LAST_DEAL = 1_000_000;

  /** The numbered deals that cannot be won. They are dealt only to a player who asks for one. */
  public static final List<Integer> UNWINNABLE =
      List.of(11_982, 146_692, 186_216, 455_889, 495_505, 512_118, 517_776, 781_948);

  /** About every second shuffle is proven, so this many never all fail. */
  private static final int MAX_SHUFFLES = 200;

  private Deals() {}

  static Outcome<Game> deal(Setup setup, Dice dice, Predicate<Game> isProven) {
    if (Variant.of(setup) == Variant.FREECELL) {
      return Outcome.of(freeCell(setup.number(DEAL) == 0 ? anyNumber(dice) : setup.number(DEAL)));
    }
    for (int shuffle = 0; shuffle < MAX_SHUFFLES; shuffle++) {
      Game game = klondike(setup.number(DRAW), dice.shuffled(Card.pack()));
      if (!setup.isOn(PROVEN) || isProven.test(game)) {
        return Outcome.of(game);
      }
    }
    return Outcome.refuse("setup.unproven");
  }

  private static Game klondike(int draw, List<Card> pack) {
    Game game = Game.empty(Variant.KLONDIKE, draw, 0);
    int dealt = 0;
    for (int column = 0; column < Variant.KLONDIKE.columns(); column++) {
      game =
          game.with(new Pile(Area.COLUMN, column, pack.subList(dealt, dealt + column + 1), column));
      dealt += column + 1;
    }
    return Stock.with(game, pack.subList(dealt, Card.COUNT), 0);
  }

  /** Microsoft's deal of a number, which seeds the generator of Microsoft's C library. */
  private static Game freeCell(int number) {
    Game game = Game.empty(Variant.FREECELL, 0, number);
    List<Card> pack = new ArrayList<>(Card.pack());
    int state = number;
    for (int dealt = 0; dealt < Card.COUNT; dealt++) {
      state = (state * 214_013 + 2_531_011) & Integer.MAX_VALUE;
      int last = pack.size() - 1;
      Collections.swap(pack, (state >> 16) % pack.size(), last);
      Pile column = game.pile(Area.COLUMN, dealt % Variant.FREECELL.columns());
      game = game.with(column.plus(List.of(pack.remove(last))));
    }
    return game;
  }

  private static int anyNumber(Dice dice) {
    int number;
    do {
      number = 1 + dice.below(LAST_DEAL);
    } while (UNWINNABLE.contains(number));
    return number;
  }
}
