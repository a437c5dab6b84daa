package parlour.solitaire.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The state of a game.
 *
 * @param draw how many cards Klondike's stock turns at a time
 * @param deal the number of FreeCell's deal, or 0 if there is none
 * @param moves the player's moves, turns of the stock included
 * @param figure which figure of the win's display the cards form, from 1; or 0 while they are in
 *     piles
 */
public record Game(Variant variant, int draw, int deal, List<Pile> piles, int moves, int figure) {
  /** A table with every pile empty. */
  static Game empty(Variant variant, int draw, int deal) {
    List<Pile> piles = new ArrayList<>();
    for (Area area : Area.values()) {
      int count =
          switch (area) {
            case STOCK, WASTE -> variant == Variant.KLONDIKE ? 1 : 0;
            case CELL -> variant.cells();
            case FOUNDATION -> Card.SUITS;
            case COLUMN -> variant.columns();
          };
      IntStream.range(0, count).forEach(number -> piles.add(Pile.of(area, number, List.of())));
    }
    return new Game(variant, draw, deal, List.copyOf(piles), 0, 0);
  }

  /** The piles of an area, in order. */
  public List<Pile> piles(Area area) {
    return piles.stream().filter(pile -> pile.area() == area).toList();
  }

  /** One pile of an area. */
  public Pile pile(Area area, int number) {
    return piles(area).get(number);
  }

  /** The top rank of each suit's foundation. */
  public int[] home() {
    return piles(Area.FOUNDATION).stream().mapToInt(Pile::size).toArray();
  }

  /** How many cards are on the foundations. */
  public int cardsHome() {
    return Arrays.stream(home()).sum();
  }

  /** Whether all of them are. */
  public boolean isWon() {
    return cardsHome() == Card.COUNT;
  }

  /** The waste and then the stock, in the order in which their cards are turned. */
  public List<Card> talon() {
    if (variant != Variant.KLONDIKE) {
      return List.of();
    }
    List<Card> talon = new ArrayList<>(pile(Area.WASTE, 0).cards());
    talon.addAll(Stock.turnedOver(pile(Area.STOCK, 0).cards()));
    return talon;
  }

  int countEmpty(Area area) {
    return (int) piles.stream().filter(pile -> pile.area() == area && pile.isEmpty()).count();
  }

  /** This game with another pile in that pile's place. */
  Game with(Pile changed) {
    List<Pile> next =
        piles.stream().map(pile -> pile.isSamePlace(changed) ? changed : pile).toList();
    return new Game(variant, draw, deal, next, moves, figure);
  }

  Game withMoveCounted() {
    return new Game(variant, draw, deal, piles, moves + 1, figure);
  }

  Game withFigure(int figure) {
    return new Game(variant, draw, deal, piles, moves, figure);
  }
}
