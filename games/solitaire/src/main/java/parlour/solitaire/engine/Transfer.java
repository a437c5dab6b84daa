package parlour.solitaire.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlour.api.Move;
import parlour.api.Spot;

/** Moving the cards of one pile, from an index on, to another pile. It need not be legal. */
public record Transfer(Pile from, int index, Pile to) {
  /** Every legal one. */
  static List<Transfer> all(Game game) {
    List<Transfer> transfers = new ArrayList<>();
    for (Pile from : game.piles()) {
      for (int index = from.runStart(); index < from.size(); index++) {
        for (Pile to : game.piles()) {
          Transfer transfer = new Transfer(from, index, to);
          if (transfer.fault(game).isEmpty()) {
            transfers.add(transfer);
          }
        }
      }
    }
    return transfers;
  }

  /** Of the legal ones, the one that a click on a spot makes. */
  static Optional<Transfer> forClick(List<Transfer> legal, Spot spot) {
    return legal.stream()
        .filter(transfer -> transfer.source().equals(spot) && !transfer.isIdle())
        .filter(transfer -> transfer.from.area() != Area.FOUNDATION)
        .min(Comparator.comparingInt(Transfer::preference).thenComparing(Transfer::goesLeft));
  }

  /** The move that makes it. */
  public Move move() {
    return new Move.Drag(source(), to.spot());
  }

  /** The lowest card that moves. */
  public Card card() {
    return from.cards().get(index);
  }

  Spot source() {
    return from.spot(index);
  }

  /** Whether it only exchanges one empty place for another of the same kind. */
  boolean isIdle() {
    return from.area() == to.area() && index == 0 && to.isEmpty();
  }

  Game apply(Game game) {
    return game.with(from.before(index)).with(to.plus(from.cards().subList(index, from.size())));
  }

  /** The key of the text that says why the rules forbid it. */
  Optional<String> fault(Game game) {
    int count = from.size() - index;
    if (!from.isFaceUp(index)) {
      return Optional.of("refused.face-down");
    }
    if (index < from.runStart()) {
      return Optional.of("refused.no-run");
    }
    if (from.area() == Area.FOUNDATION && game.variant() == Variant.FREECELL) {
      return Optional.of("refused.home");
    }
    return switch (to.area()) {
      case STOCK, WASTE -> Optional.of("refused.stock");
      case CELL -> unless(count == 1 && to.isEmpty(), "refused.cell");
      case FOUNDATION ->
          unless(
              count == 1 && card().equals(Card.of(to.size() + 1, to.number())),
              "refused.foundation");
      case COLUMN -> {
        if (!to.isEmpty() && !card().fitsOn(to.top())) {
          yield Optional.of("refused.column");
        }
        if (to.isEmpty() && game.variant() == Variant.KLONDIKE) {
          yield unless(card().rank() == Card.KING, "refused.king");
        }
        yield unless(count <= longestRun(game), "refused.long");
      }
    };
  }

  int longestRun(Game game) {
    int otherColumns =
        game.countEmpty(Area.COLUMN) - (to.isEmpty() && to.area() == Area.COLUMN ? 1 : 0);
    return game.variant().longestRun(game.countEmpty(Area.CELL), otherColumns);
  }

  /** A foundation is best, then a card, then a cell; an empty column is worth saving. */
  private int preference() {
    return switch (to.area()) {
      case FOUNDATION -> 0;
      case COLUMN -> to.isEmpty() ? 3 : 1;
      case STOCK, WASTE, CELL -> 2;
    };
  }

  /** Columns to the right come first, so that more clicks take a card to each that it fits. */
  private boolean goesLeft() {
    return from.area() == to.area() && to.number() < from.number();
  }

  private static Optional<String> unless(boolean allowed, String fault) {
    return allowed ? Optional.empty() : Optional.of(fault);
  }
}
