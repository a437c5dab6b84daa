package parlour.solitaire.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** The rules of both games. */
public final class Rules implements Engine<Game> {
  private final Predicate<Game> isProven;

  /** Rules whose proven deals of Klondike are the shuffles that pass a test. */
  public Rules(Predicate<Game> isProven) {
    this.isProven = isProven;
  }

  @Override
  public Class<Game> stateType() {
    return Game.class;
  }

  @Override
  public Outcome<Game> deal(Setup setup, Dice dice) {
    return Deals.deal(setup, dice, isProven);
  }

  @Override
  public List<Move> moves(Game game) {
    if (status(game) != Status.PLAYING) {
      return List.of();
    }
    List<Transfer> transfers = Transfer.all(game);
    List<Move> moves = new ArrayList<>(transfers.stream().map(Transfer::move).toList());
    transfers.stream()
        .map(Transfer::source)
        .distinct()
        .filter(spot -> Transfer.forClick(transfers, spot).isPresent())
        .forEach(spot -> moves.add(new Move.Tap(spot)));
    if (!game.talon().isEmpty()) {
      moves.add(Stock.TURN);
      moves.add(Stock.DRAW.move());
    }
    return moves;
  }

  @Override
  public Outcome<Game> play(Game game, Move move, Turn<Game> turn) {
    if (status(game) != Status.PLAYING) {
      return Outcome.refuse("refused.over");
    }
    if ((move.equals(Stock.TURN) || move.equals(Stock.DRAW.move())) && !game.talon().isEmpty()) {
      return after(Stock.turn(game), game.pile(Area.STOCK, 0).isEmpty() ? "recycle" : "draw", turn);
    }
    List<Transfer> legal = Transfer.all(game);
    return (move instanceof Move.Tap tap
            ? Transfer.forClick(legal, tap.spot())
            : legal.stream().filter(transfer -> transfer.move().equals(move)).findFirst())
        .map(transfer -> after(transfer.apply(game), "transfer", turn))
        .orElseGet(() -> new Outcome.Refused<>(Refusals.explain(game, move)));
  }

  @Override
  public Standing standing(Game game) {
    List<Counter> counters = new ArrayList<>();
    counters.add(
        Counter.of("home", game.cardsHome()).withTarget(Card.COUNT).withLook(Look.art("aces")));
    counters.add(Counter.of("moves", game.moves()));
    if (game.deal() > 0) {
      counters.add(Counter.of("deal", game.deal()));
    }
    Standing standing = Standing.of(status(game), game.cardsHome()).withCounters(counters);
    return standing.status() == Status.LOST
        ? standing.withReason(Text.of("ending.stuck", Card.COUNT - game.cardsHome()))
        : standing;
  }

  /** A game is lost when no card can move, however often the stock is turned. */
  private static Status status(Game game) {
    if (game.isWon()) {
      return Status.WON;
    }
    boolean canMove = canMove(game) || Stock.turns(game).stream().anyMatch(Rules::canMove);
    return canMove ? Status.PLAYING : Status.LOST;
  }

  private static boolean canMove(Game game) {
    return !Transfer.all(game).stream().allMatch(Transfer::isIdle);
  }

  private static Outcome<Game> after(Game moved, String cue, Turn<Game> turn) {
    Game counted = moved.withMoveCounted();
    turn.beat(cue, () -> counted);
    return Outcome.of(AutoMoves.follow(counted, turn));
  }
}
