package parlour.host.cli.check;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.host.play.deal.Deal;
import parlour.host.runtime.Game;

/** A deal and the moves since, which lead to the same position on any machine. */
record Reproduction(Deal deal, List<Move> moves) {
  /** The engine's own deal, with no move yet. */
  static Reproduction of(Game game, Setup setup, long seed) {
    return new Reproduction(
        new Deal(game.id(), setup, seed, Optional.empty(), Optional.empty()), List.of());
  }

  Reproduction then(Move move) {
    return new Reproduction(deal, Stream.concat(moves.stream(), Stream.of(move)).toList());
  }

  /** A game in the same mode that starts from a typed position. */
  Reproduction fromPosition(String position) {
    return new Reproduction(
        new Deal(deal.game(), deal.setup(), deal.seed(), Optional.of(position), Optional.empty()),
        List.of());
  }

  /** The dice that the host would roll for this move, if it came next. */
  Dice diceFor(Move move) {
    long ticks = moves.stream().filter(Move.TICK::equals).count();
    return move.equals(Move.TICK)
        ? Dice.forTick(deal.seed(), ticks)
        : Dice.forMove(deal.seed(), moves.size() - ticks);
  }

  /** The command that deals this game. */
  String command() {
    StringBuilder command = new StringBuilder("parlour play " + deal.game());
    command.append(" --mode ").append(deal.setup().mode()).append(" --seed ").append(deal.seed());
    deal.setup().options().forEach((id, value) -> command.append(" --set " + id + "=" + value));
    deal.position()
        .ifPresent(typed -> command.append(" --position '" + typed.replace("'", "'\\''") + "'"));
    return command.toString();
  }

  String movesText() {
    return moves.stream().map(Move::toString).collect(joining(" "));
  }
}
