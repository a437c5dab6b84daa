package parlour.solitaire.solver;

import parlour.solitaire.engine.Card;
import parlour.solitaire.engine.Stock;
import parlour.solitaire.engine.Variant;

/**
 * Lists every legal move of a {@link CompactGame}. It must miss none, or a proof of loss is wrong.
 */
final class MoveGenerator {
  /** Takes the moves. */
  @FunctionalInterface
  interface Sink {
    /** A card may move to a card or a place, after so many turns of the stock. */
    void accept(int card, int to, int turns);
  }

  private final CompactGame game;
  private final Sink sink;
  private final int[] tops = new int[Card.COUNT];

  MoveGenerator(CompactGame game, Sink sink) {
    this.game = game;
    this.sink = sink;
  }

  /** Lists those of the position that the game now holds. */
  void generate() {
    for (int column = 0; column < game.columnsUsed; column++) {
      int card = game.bottoms[column];
      while (game.over(card) != CompactGame.NONE) {
        card = game.over(card);
      }
      tops[column] = card;
    }
    for (int column = 0; column < game.columnsUsed; column++) {
      fromColumn(tops[column]);
    }
    for (int cell = 0; cell < game.cellsUsed; cell++) {
      alone(game.cells[cell], 0);
    }
    if (game.variant == Variant.KLONDIKE) {
      fromTalon();
      for (int suit = 0; suit < Card.SUITS; suit++) {
        if (game.home[suit] > 0) {
          toColumns(Card.of(game.home[suit], suit).id(), 1, 0);
        }
      }
    }
  }

  private void fromColumn(int top) {
    alone(top, 0);
    if (game.cellsUsed < game.variant.cells()) {
      sink.accept(top, CompactGame.CELL, 0);
    }
    for (int card = top, length = 2; continuesRun(card); length++) {
      card = game.under(card);
      toColumns(card, length, 0);
    }
  }

  private boolean continuesRun(int card) {
    int under = game.under(card);
    return under < CompactGame.COLUMN && !game.isFaceDown(under) && fits(card, under);
  }

  private void fromTalon() {
    long seen = 0;
    int turned = game.turned();
    for (int turns = 0; (seen & 1L << turned) == 0; turns++) {
      seen |= 1L << turned;
      if (turned > 0) {
        alone(game.talon[turned - 1], turns);
      }
      turned = Stock.nextTurned(turned, game.talonSize, game.draw);
    }
  }

  private void alone(int card, int turns) {
    if (game.isNextHome(card)) {
      sink.accept(card, CompactGame.HOME, turns);
    }
    toColumns(card, 1, turns);
  }

  private void toColumns(int card, int length, int turns) {
    Variant variant = game.variant;
    int emptyCells = variant.cells() - game.cellsUsed;
    int emptyColumns = variant.columns() - game.columnsUsed;
    if (length > variant.longestRun(emptyCells, emptyColumns)) {
      return;
    }
    for (int column = 0; column < game.columnsUsed; column++) {
      if (fits(card, tops[column])) {
        sink.accept(card, tops[column], turns);
      }
    }
    if (emptyColumns > 0
        && game.under(card) != CompactGame.COLUMN
        && length <= variant.longestRun(emptyCells, emptyColumns - 1)
        && (variant == Variant.FREECELL || CompactGame.card(card).rank() == Card.KING)) {
      sink.accept(card, CompactGame.COLUMN, turns);
    }
  }

  private static boolean fits(int card, int other) {
    return CompactGame.card(card).fitsOn(CompactGame.card(other));
  }
}
