package parlour.example.minesweeper;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;
import parlour.example.minesweeper.Field.Cover;

/** A tap digs and a mark flags. Which moves are legal never depends on where the mines are. */
final class Rules implements Engine<Field> {
  @Override
  public Class<Field> stateType() {
    return Field.class;
  }

  @Override
  public Outcome<Field> deal(Setup setup, Dice dice) {
    return Outcome.of(
        switch (setup.choice("field")) {
          case "large" -> Field.untouched(16, 30, 99);
          case "medium" -> Field.untouched(16, 16, 40);
          default -> Field.untouched(9, 9, 10);
        });
  }

  @Override
  public List<Move> moves(Field field) {
    if (status(field) != Status.PLAYING) {
      return List.of();
    }
    List<Move> moves = new ArrayList<>();
    for (Spot cell : field.cells()) {
      if (!dugBy(field, cell).isEmpty()) {
        moves.add(new Move.Tap(cell));
      }
      if (field.cover(cell) != Cover.OPEN) {
        moves.add(new Move.Mark(cell));
      }
    }
    return moves;
  }

  @Override
  public Outcome<Field> play(Field field, Move move, Turn<Field> turn) {
    if (status(field) != Status.PLAYING) {
      return Outcome.refuse("refused.over");
    }
    if (move instanceof Move.Tap tap && tap.spot().isOnGrid(field.rows(), field.columns())) {
      return dig(field, tap.spot(), turn.dice());
    }
    if (move instanceof Move.Mark mark && mark.spot().isOnGrid(field.rows(), field.columns())) {
      return switch (field.cover(mark.spot())) {
        case HIDDEN -> Outcome.of(field.with(Cover.FLAGGED, List.of(mark.spot())));
        case FLAGGED -> Outcome.of(field.with(Cover.HIDDEN, List.of(mark.spot())));
        case OPEN -> Outcome.refuse("refused.open");
      };
    }
    return Outcome.refuse("refused.no-cell");
  }

  @Override
  public Standing standing(Field field) {
    Standing standing =
        Standing.of(status(field), field.digs())
            .withCounters(Counter.of("mines-left", field.mines() - field.count(Cover.FLAGGED)));
    if (standing.status() != Status.LOST) {
      return standing;
    }
    long safeLeft =
        field.cells().stream()
            .filter(cell -> !field.isMined(cell) && field.cover(cell) != Cover.OPEN)
            .count();
    return standing.withReason(Text.of("lost", safeLeft));
  }

  private static Status status(Field field) {
    if (field.hasExploded()) {
      return Status.LOST;
    }
    int safeCells = field.rows() * field.columns() - field.mines();
    return field.count(Cover.OPEN) == safeCells ? Status.WON : Status.PLAYING;
  }

  /** A tap digs a hidden cell, or all those around a number that has its flags. */
  private static List<Spot> dugBy(Field field, Spot cell) {
    return switch (field.cover(cell)) {
      case HIDDEN -> List.of(cell);
      case FLAGGED -> List.of();
      case OPEN ->
          field.around(cell, Cover.FLAGGED).size() == field.clue(cell)
              ? field.around(cell, Cover.HIDDEN)
              : List.of();
    };
  }

  private static Outcome<Field> dig(Field field, Spot cell, Dice dice) {
    List<Spot> dug = dugBy(field, cell);
    if (dug.isEmpty()) {
      return Outcome.refuse(field.cover(cell) == Cover.OPEN ? "refused.open" : "refused.flagged");
    }
    Field laid = field.digs() == 0 ? layMinesAwayFrom(cell, field, dice) : field;
    Field next = laid.with(Cover.OPEN, spread(laid, dug)).withOneMoreDig();
    if (status(next) == Status.WON) {
      next = next.with(Cover.FLAGGED, next.cells().stream().filter(laid::isMined).toList());
    }
    return Outcome.of(next);
  }

  private static Field layMinesAwayFrom(Spot first, Field field, Dice dice) {
    List<Spot> places = new ArrayList<>(field.cells());
    places.remove(first);
    places.removeAll(field.around(first));
    return field.withMines(dice.shuffled(places).subList(0, field.mines()));
  }

  /** These cells, and all that open with them because a blank cell has no mine beside it. */
  private static Set<Spot> spread(Field field, List<Spot> dug) {
    Set<Spot> opened = new HashSet<>();
    Deque<Spot> waiting = new ArrayDeque<>(dug);
    while (!waiting.isEmpty()) {
      Spot cell = waiting.remove();
      if (opened.add(cell) && !field.isMined(cell) && field.clue(cell) == 0) {
        waiting.addAll(field.around(cell));
      }
    }
    return opened;
  }
}
