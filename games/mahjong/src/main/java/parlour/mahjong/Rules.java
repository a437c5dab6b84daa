package parlour.mahjong;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Action;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** The rules: which two tiles may be taken, and what a shuffle does. */
final class Rules implements Engine<Table> {
  static final Action SHUFFLE = Action.inBar("shuffle", '1').withIcon(Look.art("shuffle"));

  private static final int STARS = 3;

  @Override
  public Class<Table> stateType() {
    return Table.class;
  }

  @Override
  public Outcome<Table> deal(Setup setup, Dice dice) {
    return deal(Layouts.load(setup.level()), dice);
  }

  static Outcome<Table> deal(List<Spot> layout, Dice dice) {
    return new Dealer(dice)
        .deal(layout)
        .map(Outcome::of)
        .orElseGet(() -> Outcome.refuse("input.unplayable"));
  }

  @Override
  public List<Move> moves(Table table) {
    List<Move> moves = new ArrayList<>(pairs(table));
    if (!table.tiles().isEmpty()) {
      moves.add(SHUFFLE.move());
    }
    return moves;
  }

  /** Every two free tiles that match. */
  static List<Move> pairs(Table table) {
    List<Tile> free = new ArrayList<>();
    new Blockers(table.spots()).reset(tile -> free.add(table.tiles().get(tile)));
    List<Move> pairs = new ArrayList<>();
    for (int i = 0; i < free.size(); i++) {
      for (Tile other : free.subList(i + 1, free.size())) {
        if (free.get(i).face().group() == other.face().group()) {
          pairs.add(new Move.Swap(free.get(i).spot(), other.spot()));
        }
      }
    }
    return pairs;
  }

  @Override
  public Outcome<Table> play(Table table, Move move, Turn<Table> turn) {
    if (table.tiles().isEmpty()) {
      return Outcome.refuse("refused.won");
    }
    if (move instanceof Move.Swap swap) {
      return match(table, swap, turn);
    }
    return move.equals(SHUFFLE.move())
        ? Outcome.of(shuffle(table, turn))
        : Outcome.refuse("refused.unknown", move);
  }

  @Override
  public Standing standing(Table table) {
    int left = table.tiles().size();
    int pairs = pairs(table).size();
    int stars = Math.max(1, STARS - table.shuffles());
    Status status = left == 0 ? Status.WON : pairs == 0 ? Status.LOST : Status.PLAYING;
    Standing standing =
        Standing.of(status, table.layout().size() - left)
            .withStars(status == Status.WON ? stars : 0)
            .withStarScores(new long[stars])
            .withCounters(
                Counter.of("tiles-left", left).asGoal().withLook(Face.DRAGON_RED.look()),
                Counter.of("open-pairs", pairs));
    return switch (status) {
      case LOST -> standing.withReason(Text.of("lost", left));
      case WON ->
          standing.withReason(
              table.shuffles() == 0 ? Text.of("won") : Text.of("won.shuffled", table.shuffles()));
      case PLAYING, DRAWN -> standing;
    };
  }

  private static Outcome<Table> match(Table table, Move.Swap swap, Turn<Table> turn) {
    List<Spot> spots = table.spots();
    Blockers blockers = new Blockers(spots);
    for (Spot spot : List.of(swap.first(), swap.second())) {
      int tile = spots.indexOf(spot);
      if (tile < 0) {
        return Outcome.refuse("refused.no-tile", spot);
      }
      if (!blockers.isFree(tile)) {
        return Outcome.refuse(blockers.isCovered(tile) ? "refused.covered" : "refused.between");
      }
    }
    int first = spots.indexOf(swap.first());
    int second = spots.indexOf(swap.second());
    Tile one = table.tiles().get(first);
    Tile other = table.tiles().get(second);
    if (first == second) {
      return Outcome.refuse("refused.same");
    }
    if (one.face().group() != other.face().group()) {
      return Outcome.refuse("refused.unlike", one.face().art(), other.face().art());
    }
    Table next = table.without(first, second);
    turn.beat("meet", () -> next.showing(List.of(one, other)));
    turn.beat("vanish", () -> next);
    return Outcome.of(next);
  }

  private static Table shuffle(Table table, Turn<Table> turn) {
    Table next = new Dealer(turn.dice()).shuffle(table).withShuffles(table.shuffles() + 1);
    turn.beat("shuffle", () -> next);
    return next;
  }
}
