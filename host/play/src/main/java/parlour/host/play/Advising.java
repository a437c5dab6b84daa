package parlour.host.play;

import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.host.runtime.Game;

/** A playthrough's advisor: made when first asked, and asked by one thread at a time. */
final class Advising {
  private volatile @Nullable Hired hired;

  synchronized Advice on(Position<?> position, boolean lowerIsBetter, Budget budget) {
    Hired current = hired;
    if (current == null || !current.game.equals(position.game())) {
      current = new Hired(position.game(), position.newCounsel(lowerIsBetter));
      hired = current;
    }
    return current.counsel.on(position, budget);
  }

  /** Lets go of the advisor, and so of its class loader, without waiting for its answer. */
  void forget() {
    hired = null;
  }

  private record Hired(Game game, Counsel counsel) {}
}
