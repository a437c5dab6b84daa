package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.api.Box;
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
import parlour.api.Surface;
import parlour.api.Text;
import parlour.api.Turn;

/** The rules: what may be picked, what a pick does, and when a prop may be used. */
public final class TrayRules implements Engine<Table> {
  /** A small heap, since one tile alone would read as the kind to collect. */
  private static final Look GOAL_LOOK =
      Look.invisible()
          .with(tile(1), new Box(0, 0, 0.56, 0.6))
          .with(tile(2), new Box(0.44, 0, 0.56, 0.6))
          .with(tile(0), new Box(0.22, 0.4, 0.56, 0.6));

  private final Layouts layouts = new Layouts();

  @Override
  public Class<Table> stateType() {
    return Table.class;
  }

  @Override
  public Outcome<Table> deal(Setup setup, Dice dice) {
    return Outcome.of(deal(layouts.unshuffled(Modes.layoutName(setup)), setup, dice));
  }

  Table deal(Board layout, Setup setup, Dice dice) {
    return shuffled(Table.opening(layout, Tray.EMPTY, List.of(), Modes.isProven(setup)), dice);
  }

  @Override
  public List<Move> moves(Table table) {
    List<Move> moves = new ArrayList<>();
    if (table.status() == Status.PLAYING) {
      for (int id : table.board().pickable()) {
        moves.add(new Move.Tap(table.board().spots().get(id)));
      }
      for (int slot = 0; slot < table.shelf().size(); slot++) {
        moves.add(new Move.Tap(Spots.shelf(slot)));
      }
    }
    for (Prop prop : table.props()) {
      if (refusal(table, prop).isEmpty()) {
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
        return refusal(table, prop)
            .map(Outcome::<Table>refuse)
            .orElseGet(() -> Outcome.of(use(table.afterUsing(prop), prop, turn)));
      }
    }
    return Outcome.refuse("refused.unknown", move);
  }

  @Override
  public Standing standing(Table table) {
    Status status = table.status();
    int stars = 1 + table.props().size();
    int left = table.tilesToPick();
    Standing standing =
        Standing.of(status, table.score())
            .withStars(status == Status.WON ? stars : 0)
            .withStarScores(new long[stars])
            .withCounters(Counter.of("tiles-left", left).asGoal().withLook(GOAL_LOOK))
            .withActions(
                Stream.of(Prop.values())
                    .map(prop -> prop.state(table.props().contains(prop)))
                    .toList());
    return switch (status) {
      case LOST ->
          standing.withReason(Text.of(table.tray().room() == 0 ? "lost.full" : "lost.stuck", left));
      case WON -> standing.withReason(Text.of("won.props-" + table.props().size()));
      case PLAYING, DRAWN -> standing;
    };
  }

  private static Look tile(int kind) {
    return Surface.TILE.with(Look.piece(kind), Box.UNIT.inset(0.12));
  }

  private static Outcome<Table> tap(Table table, Spot spot, Turn<Table> turn) {
    Status status = table.status();
    if (status != Status.PLAYING) {
      return Outcome.refuse(status == Status.WON ? "refused.won" : whyLost(table));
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
    Special blocking = table.board().special(id).filter(Special::blocks).orElse(null);
    if (blocking != null) {
      return blocking.type() == Special.Type.FROZEN
          ? Outcome.refuse("refused.frozen", blocking.triples())
          : Outcome.refuse("refused.locked", table.board().count(Special.Type.KEY));
    }
    return Outcome.of(pick(table, table.board().tile(id), turn));
  }

  private static String whyLost(Table table) {
    return table.tray().room() == 0 ? "refused.full" : "refused.stuck";
  }

  private static Table pick(Table table, Tile tile, Turn<Table> turn) {
    Table picked = table.afterPicking(tile);
    turn.beat("pick", () -> picked);
    Table next = picked;
    if (table.board().has(tile.id())) {
      Spot spot = table.board().spotOf(tile);
      next = change(next, SpecialTiles.turnOver(next.board(), spot), "turn-over", turn);
      next = change(next, SpecialTiles.unlock(next.board()), "unlock", turn);
    }
    if (next.tray().count(tile.kind()) == Tray.TRIPLE) {
      next = clear(next, tile.kind(), turn);
      next = change(next, SpecialTiles.thaw(next.board()), "thaw", turn);
    }
    return next.with(table.proof().restAt(next));
  }

  /** Puts a board on the table, with a beat if its special tiles differ. */
  private static Table change(Table table, Board board, String cue, Turn<Table> turn) {
    if (board.specialTiles().equals(table.board().specialTiles())) {
      return table;
    }
    Table changed = table.with(board);
    turn.beat(cue, () -> changed);
    return changed;
  }

  private static Table clear(Table table, char kind, Turn<Table> turn) {
    Match match = Match.in(table.tray(), kind);
    Table cleared = table.afterClearing(match);
    turn.beat("match", () -> table.showing(match));
    turn.beat("clear", () -> cleared);
    return cleared;
  }

  /** The key of the reason why a prop cannot be used now. */
  private static Optional<String> refusal(Table table, Prop prop) {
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
          when(table.status() == Status.LOST, whyLost(table))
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
