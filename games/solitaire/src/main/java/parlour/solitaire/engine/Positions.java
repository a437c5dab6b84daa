package parlour.solitaire.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;

/**
 * A game as Freecell Solver writes it, with {@code /} for a line break: a column a line, its buried
 * card first, after whichever of these lines have cards.
 *
 * <pre>
 * Foundations: C-A D-0 H-3 S-0
 * Freecells: 8H - - -
 * Waste: 9C 4D
 * Talon: KS 2D
 * </pre>
 *
 * <p>An empty column is a colon, and a face-down card is in angle brackets.
 */
public final class Positions implements Notation<Game> {
  @Override
  public String write(Game game) {
    List<String> lines = new ArrayList<>();
    if (game.cardsHome() > 0) {
      lines.add("Foundations: " + join(game.piles(Area.FOUNDATION), Positions::foundation));
    }
    if (game.countEmpty(Area.CELL) < game.variant().cells()) {
      lines.add(
          "Freecells: " + join(game.piles(Area.CELL), cell -> cell.isEmpty() ? "-" : cell.top()));
    }
    List<Card> talon = game.talon();
    int turned = talon.isEmpty() ? 0 : game.pile(Area.WASTE, 0).size();
    if (turned > 0) {
      lines.add("Waste: " + join(talon.subList(0, turned), card -> card));
    }
    if (turned < talon.size()) {
      lines.add("Talon: " + join(talon.subList(turned, talon.size()), card -> card));
    }
    game.piles(Area.COLUMN).forEach(column -> lines.add(column(column)));
    return String.join("/", lines);
  }

  @Override
  public Outcome<Game> read(String position, Setup setup) {
    Variant variant = Variant.of(setup);
    int draw = variant == Variant.KLONDIKE ? setup.number(Deals.DRAW) : 0;
    return new PositionReader(Game.empty(variant, draw, 0)).read(position);
  }

  private static String foundation(Pile pile) {
    return Card.SUIT_LETTERS.charAt(pile.number())
        + "-"
        + ("0" + Card.RANK_LETTERS).charAt(pile.size());
  }

  private static String column(Pile pile) {
    return pile.isEmpty()
        ? ":"
        : join(
            pile.cards(),
            card -> pile.isFaceUp(pile.cards().indexOf(card)) ? card : "<" + card + ">");
  }

  private static <T> String join(List<T> items, Function<T, Object> word) {
    return items.stream().map(word).map(String::valueOf).collect(Collectors.joining(" "));
  }
}
