package parlour.game2048.advisor;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.game2048.engine.Board;
import parlour.game2048.engine.Rules;
import parlour.game2048.engine.Variant;

/** Picks the strongest way of thinking that fits the board and is ready. */
public final class SlideAdvisor implements Advisor<Board> {
  private final Rules rules = new Rules();
  private final Map<Variant, Memo> memos = new EnumMap<>(Variant.class);
  private final Weights weights;

  /** An advisor for one thread. The weights may be shared. */
  public SlideAdvisor(Weights weights) {
    this.weights = weights;
  }

  @Override
  public Advice advise(Board board, Budget budget) {
    return advise(board, budget::isSpent);
  }

  /** Advises within a budget of any kind, such as a count of steps. */
  Advice advise(Board board, BooleanSupplier spent) {
    List<Move> moves = rules.moves(board);
    if (moves.size() <= 1) {
      return moves.isEmpty() ? Advice.NONE : Advice.of(moves.get(0));
    }
    List<Direction> slides = moves.stream().map(move -> ((Move.Slide) move).direction()).toList();
    return Advice.of(new Move.Slide(best(board, slides, spent)));
  }

  private Direction best(Board board, List<Direction> slides, BooleanSupplier spent) {
    OptionalLong squeezed = Powers.squeezed(board);
    if (squeezed.isEmpty()) {
      return new GridSearch(board, spent).best(slides);
    }
    long bits = squeezed.getAsLong();
    CompletableFuture<Network> network = weights.network(board.variant());
    if (!network.isDone()) {
      Direction meanwhile =
          new Playouts(board.variant())
              .best(bits, slides, () -> network.isDone() || spent.getAsBoolean());
      if (!network.isDone()) {
        return meanwhile;
      }
    }
    Memo memo = memos.computeIfAbsent(board.variant(), variant -> new Memo());
    return new NetworkSearch(bits, Odds.of(board.variant()), network.join(), memo, spent)
        .best(slides);
  }
}
