package parlour.solitaire.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.api.Turn;

/** The cards that go to the foundations by themselves after a move. */
public final class AutoMoves {
  private static final int FIGURES = 3;

  private AutoMoves() {}

  /** A move to a foundation that {@linkplain Variant#isSafeHome cannot cost the game}. */
  public static Optional<Transfer> safe(Game game) {
    int[] home = game.home();
    return homeward(game)
        .filter(transfer -> transfer.from().area() != Area.WASTE)
        .filter(transfer -> game.variant().isSafeHome(transfer.card(), home))
        .findFirst();
  }

  /**
   * FreeCell plays its safe moves. Klondike leaves all to the player until nothing else is left.
   */
  static Game follow(Game start, Turn<Game> turn) {
    List<Game> steps = start.variant() == Variant.FREECELL ? safeSteps(start) : finish(start);
    steps.forEach(step -> turn.beat("home", () -> step));
    Game end = steps.isEmpty() ? start : steps.get(steps.size() - 1);
    if (!end.isWon()) {
      return end;
    }
    for (int figure = 1; figure < FIGURES; figure++) {
      Game shown = end.withFigure(figure);
      turn.beat("figure", () -> shown);
    }
    return end.withFigure(FIGURES);
  }

  private static List<Game> safeSteps(Game start) {
    List<Game> steps = new ArrayList<>();
    Game game = start;
    for (Optional<Transfer> next = safe(game); next.isPresent(); next = safe(game)) {
      game = next.get().apply(game);
      steps.add(game);
    }
    return steps;
  }

  /** The steps to the win, if every column is face up and moves to the foundations get there. */
  private static List<Game> finish(Game start) {
    if (start.piles().stream().anyMatch(pile -> pile.faceDown() > 0)) {
      return List.of();
    }
    List<Game> steps = new ArrayList<>();
    for (Game game = start; !game.isWon(); steps.add(game)) {
      Optional<Game> next =
          Stock.turns(game).stream()
              .flatMap(turned -> homeward(turned).limit(1).map(move -> move.apply(turned)))
              .findFirst();
      if (next.isEmpty()) {
        return List.of();
      }
      game = next.get();
    }
    return steps;
  }

  /** The legal moves to a foundation, the lowest card first. */
  private static Stream<Transfer> homeward(Game game) {
    List<Pile> foundations = game.piles(Area.FOUNDATION);
    return game.piles().stream()
        .filter(pile -> !pile.isEmpty() && pile.area() != Area.FOUNDATION)
        .map(pile -> new Transfer(pile, pile.size() - 1, foundations.get(pile.top().suit())))
        .filter(transfer -> transfer.fault(game).isEmpty())
        .sorted(Comparator.comparingInt(transfer -> transfer.card().rank()));
  }
}
