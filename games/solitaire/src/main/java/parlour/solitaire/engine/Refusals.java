package parlour.solitaire.engine;

import java.util.Optional;
import java.util.stream.IntStream;
import parlour.api.Move;
import parlour.api.Spot;
import parlour.api.Text;

/** Says why a move is not legal. */
final class Refusals {
  private Refusals() {}

  static Text explain(Game game, Move move) {
    if (move instanceof Move.Tap tap) {
      return explain(game, tap.spot(), Optional.empty());
    }
    if (move instanceof Move.Drag drag) {
      return pileAt(game, drag.to()).isPresent()
          ? explain(game, drag.from(), pileAt(game, drag.to()))
          : Text.of("refused.no-pile", drag.to());
    }
    return Text.of(move.equals(Stock.DRAW.move()) ? "refused.empty" : "refused.other");
  }

  private static Text explain(Game game, Spot source, Optional<Pile> target) {
    Optional<Pile> found = pileAt(game, source);
    if (found.isEmpty() || found.get().isEmpty()) {
      return Text.of(found.isEmpty() ? "refused.no-pile" : "refused.empty", source);
    }
    Pile from = found.get();
    int index = source.equals(from.spot()) ? from.size() - 1 : source.number(1);
    if (target.isEmpty()) {
      return explainClick(game, from, index);
    }
    Transfer transfer = new Transfer(from, index, target.get());
    return Text.of(transfer.fault(game).orElse("refused.buried"), transfer.longestRun(game));
  }

  private static Text explainClick(Game game, Pile from, int index) {
    if (!from.isFaceUp(index)) {
      return Text.of("refused.face-down");
    }
    if (index < from.runStart()) {
      return Text.of("refused.no-run");
    }
    if (from.area() == Area.FOUNDATION) {
      return Text.of(game.variant() == Variant.FREECELL ? "refused.home" : "refused.drag-back");
    }
    return game.piles(Area.COLUMN).stream()
        .map(column -> new Transfer(from, index, column))
        .filter(transfer -> transfer.fault(game).equals(Optional.of("refused.long")))
        .findFirst()
        .map(transfer -> Text.of("refused.long", transfer.longestRun(game)))
        .orElse(Text.of("refused.nowhere", from.cards().get(index).name()));
  }

  private static Optional<Pile> pileAt(Game game, Spot spot) {
    return game.piles().stream()
        .filter(
            pile ->
                pile.spot().equals(spot)
                    || IntStream.range(0, pile.size()).mapToObj(pile::spot).anyMatch(spot::equals))
        .findFirst();
  }
}
