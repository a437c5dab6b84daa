package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;

/** The rules: what may be picked, what a pick does, and when a prop may be used. */
public final class TrayRules implements Engine<Table> {
  private final Layouts layouts = new Layouts();

  @Override
  public Class<Table> stateType() {
    return Table.class;
  }

  @Override
  public Outcome<Table> deal(Setup setup, Dice dice) {
    Board board = layouts.unshuffled(Modes.layoutName(setup));
    return Outcome.of(
        shuffled(Table.opening(board, Tray.EMPTY, List.of(), Modes.isProven(setup)), dice));
  }

  @Override
  public List<Move> moves(Table table) {
    List<Move> moves = new ArrayList<>();
    if (table.status() == Status.PLAYING) {
      Board board = table.board();
      Cover cover = new Cover(board);
      for (int id = 0; id < board.spots().size(); id++) {
        if (board.has(id) && cover.isFree(id)) {
          moves.add(new Move.Tap(board.spots().get(id)));
        }
      }
      for (int slot = 0; slot < table.shelf().size(); slot++) {
        moves.add(new Move.Tap(Spots.shelf(slot)));
      }
    }
    for (Prop prop : table.props()) {
      if (objection(table, prop).isEmpty()) {
        moves.add(prop.move());
      }
    }
    return moves;
  }

  @Override
  public Outcome<Table> play(Table table, Move move, Turn<Table> turn) {
    if (move instanceof Move.Tap tap) {
      return tap(table, tap.spot(), turn);
    }
    for (Prop prop : Prop.values()) {
      if (prop.move().equals(move)) {
        return objection(table, prop)
            .map(Outcome::<Table>refuse)
            .orElseGet(() -> Outcome.of(use(table.afterUsing(prop), prop, turn)));
      }
    }
    return Outcome.refuse("refused.unknown", move);
  }

  @Override
  public Standing standing(Table table) {
    Status status = table.status();
    return Standing.of(status, table.score())
        .withStars(status == Status.WON ? 1 + table.props().size() : 0)
        .withCounters(Counter.of("tiles-left", table.tilesToPick()));
  }

  private static Outcome<Table> tap(Table table, Spot spot, Turn<Table> turn) {
    Status status = table.status();
    if (status != Status.PLAYING) {
      return Outcome.refuse(status == Status.WON ? "refused.won" : "refused.full");
    }
    for (int slot = 0; slot < table.shelf().size(); slot++) {
      if (spot.equals(Spots.shelf(slot))) {
        return Outcome.of(pick(table, table.shelf().get(slot), turn));
      }
    }
    int id = table.board().spots().indexOf(spot);
    if (!table.board().has(id)) {
      return Outcome.refuse("refused.no-tile", spot);
    }
    if (!table.board().isFree(id)) {
      return Outcome.refuse(Spots.isInPile(spot) ? "refused.buried" : "refused.covered");
    }
    return Outcome.of(pick(table, table.board().tile(id), turn));
  }

  private static Table pick(Table table, Tile tile, Turn<Table> turn) {
    Table picked = table.afterPicking(tile);
    turn.beat("pick", () -> picked);
    Table next =
        picked.tray().count(tile.kind()) == Tray.TRIPLE ? clear(picked, tile.kind(), turn) : picked;
    return next.with(table.proof().restAt(next));
  }

  private static Table clear(Table table, char kind, Turn<Table> turn) {
    Match match = Match.in(table.tray(), kind);
    Table cleared = table.afterClearing(match);
    turn.beat("match", () -> table.showing(match));
    turn.beat("clear", () -> cleared);
    return cleared;
  }

  /** The key of the reason why a prop cannot be used now. */
  private static Optional<String> objection(Table table, Prop prop) {
    if (table.status() == Status.WON) {
      return Optional.of("refused.won");
    }
    if (!table.props().contains(prop)) {
      return Optional.of("refused.used");
    }
    return switch (prop) {
      case SET_ASIDE ->
          when(table.tray().tiles().size() < Table.SHELF_SLOTS, "refused.too-few")
              .or(() -> when(!table.shelf().isEmpty(), "refused.shelf"));
      case SHUFFLE ->
          when(table.status() == Status.LOST, "refused.full")
              .or(() -> when(table.board().size() == 0, "refused.bare"));
    };
  }

  private static Optional<String> when(boolean holds, String reason) {
    return holds ? Optional.of(reason) : Optional.empty();
  }

  private Table use(Table table, Prop prop, Turn<Table> turn) {
    return switch (prop) {
      case SET_ASIDE -> {
        Table next = table.afterSettingAside();
        turn.beat("set-aside", () -> next);
        yield next;
      }
      case SHUFFLE -> {
        Table next = shuffled(table, turn.dice());
        turn.beat("turn-down", () -> table.with(table.board().faceDown()));
        turn.beat("turn-up", () -> next);
        yield next;
      }
    };
  }

  /** The dealer searches with shortcuts of its own, so its proof is played here, move by move. */
  private Table shuffled(Table table, Dice dice) {
    Table dealt = new Dealer(dice).shuffle(table);
    if (dealt.proof().isKnown()) {
      Table replay = dealt.with(Proof.NONE);
      for (Move move : dealt.proof().moves(dealt)) {
        replay = play(replay, move, Turn.unwatched(dice)).state();
      }
      if (replay.status() != Status.WON) {
        throw new IllegalStateException("The dealer's proof does not win " + dealt.board().faces());
      }
    }
    return dealt;
  }
}
