package parlour.host.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Status;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;

/**
 * A picture of a game, for its card.
 *
 * @param scene the picture
 * @param saved the saved game that it shows, or empty for a sample
 */
public record Preview(Scene scene, Optional<PositionView> saved) {
  private static final long SEED = 1;
  private static final int MAX_MOVES = 120;
  private static final long MAX_NANOS = 500_000_000;

  /** A game some way in, which says more than its opening does. It is the same every time. */
  public static Preview sample(Game game) {
    Position<?> opening =
        Position.dealt(game, Deals.validate(game, DealRequest.DEFAULT.withSeed(SEED)));
    return new Preview(
        game.call(GameCall.PLAY, () -> wander(opening)).board().scene(), Optional.empty());
  }

  static Preview of(PositionView saved) {
    return new Preview(saved.scene(), Optional.of(saved));
  }

  /** Plays at random, and settles on the position two thirds of the way. */
  private static <S> Position<S> wander(Position<S> opening) {
    Dice dice = Dice.of(SEED);
    long start = System.nanoTime();
    List<Position<S>> way = new ArrayList<>(List.of(opening));
    Position<S> here = opening;
    while (way.size() < MAX_MOVES && System.nanoTime() - start < MAX_NANOS) {
      List<Move> moves =
          here.rules().engine().moves(here.state()).stream()
              .filter(move -> !(move instanceof Move.Use || move instanceof Move.Mark))
              .toList();
      if (moves.isEmpty()) {
        break;
      }
      here = here.unguardedAfter(dice.pick(moves));
      if (here.rules().engine().standing(here.state()).status() != Status.PLAYING) {
        break;
      }
      way.add(here);
    }
    return way.get((way.size() - 1) * 2 / 3);
  }
}
