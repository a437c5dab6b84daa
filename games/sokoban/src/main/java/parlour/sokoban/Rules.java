package parlour.sokoban;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Direction;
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

/** The rules. A tap or a drag stands for a run of steps, and is undone as one. */
final class Rules implements Engine<Warehouse> {
  private static final int STARS = 3;

  @Override
  public Class<Warehouse> stateType() {
    return Warehouse.class;
  }

  @Override
  public Outcome<Warehouse> deal(Setup setup, Dice dice) {
    return Outcome.of(
        setup.mode().equals(Modes.LEVELS)
            ? Levels.load(setup.level())
            : Generator.generate(setup.number(Modes.BOXES), dice));
  }

  @Override
  public List<Move> moves(Warehouse warehouse) {
    if (warehouse.isSolved()) {
      return List.of();
    }
    return Room.DIRECTIONS.stream().filter(warehouse::canStep).<Move>map(Move.Slide::new).toList();
  }

  @Override
  public Outcome<Warehouse> play(Warehouse warehouse, Move move, Turn<Warehouse> turn) {
    Outcome<List<Direction>> steps = steps(warehouse, move);
    if (steps instanceof Outcome.Refused<List<Direction>> refused) {
      return new Outcome.Refused<>(refused.reason());
    }
    return Outcome.of(take(warehouse, steps.state(), turn));
  }

  @Override
  public Standing standing(Warehouse warehouse) {
    List<Counter> counters = new ArrayList<>();
    counters.add(
        Counter.of("boxes-home", warehouse.boxesHome())
            .withTarget(warehouse.boxes().length)
            .withLook(Look.art("box")));
    counters.add(Counter.of("moves", warehouse.moves()).asDetail());
    counters.add(Counter.of("pushes", warehouse.pushes()));
    if (warehouse.par() > 0) {
      counters.add(Counter.of("par", warehouse.par()));
    }
    boolean won = warehouse.isSolved();
    Status status = won ? Status.WON : moves(warehouse).isEmpty() ? Status.LOST : Status.PLAYING;
    Standing standing =
        Standing.of(status, warehouse.moves())
            .withCounters(counters)
            .withStars(won ? stars(warehouse) : 0)
            .withStarScores(new long[stars(warehouse)]);
    return status == Status.PLAYING ? standing : standing.withReason(ending(warehouse));
  }

  /** The steps that a move stands for. */
  static Outcome<List<Direction>> steps(Warehouse warehouse, Move move) {
    if (warehouse.isSolved()) {
      return Outcome.refuse("refused.won");
    }
    if (move instanceof Move.Slide slide) {
      Direction direction = slide.direction();
      return warehouse.canStep(direction)
          ? Outcome.of(List.of(direction))
          : Outcome.refuse(warehouse.wouldPush(direction) ? "refused.blocked" : "refused.wall");
    }
    if (move instanceof Move.Tap tap) {
      return walk(warehouse, tap.spot());
    }
    if (move instanceof Move.Drag drag) {
      return drag(warehouse, drag.from(), drag.to());
    }
    return Outcome.refuse("refused.unknown", move);
  }

  private static Outcome<List<Direction>> walk(Warehouse warehouse, Spot to) {
    Room room = warehouse.room();
    if (!room.has(to)) {
      return Outcome.refuse("refused.no-way");
    }
    if (warehouse.boxAt(room.cell(to)) >= 0) {
      return Outcome.refuse("refused.box");
    }
    if (room.cell(to) == warehouse.keeper()) {
      return Outcome.refuse("refused.here");
    }
    return orRefuse(new Pathfinder(warehouse).walk(room.cell(to)), "refused.no-way");
  }

  private static Outcome<List<Direction>> drag(Warehouse warehouse, Spot from, Spot to) {
    Room room = warehouse.room();
    if (room.has(from) && room.cell(from) == warehouse.keeper()) {
      return walk(warehouse, to);
    }
    if (!room.has(from) || warehouse.boxAt(room.cell(from)) < 0) {
      return Outcome.refuse("refused.no-box");
    }
    if (!room.has(to) || to.equals(from)) {
      return Outcome.refuse("refused.no-push");
    }
    return orRefuse(
        new Pathfinder(warehouse).push(room.cell(from), room.cell(to)), "refused.no-push");
  }

  private static Outcome<List<Direction>> orRefuse(Optional<List<Direction>> steps, String key) {
    return steps.map(Outcome::of).orElseGet(() -> Outcome.refuse(key));
  }

  /** Takes steps until they end or solve the level, with a beat for each straight stretch. */
  private static Warehouse take(Warehouse start, List<Direction> steps, Turn<Warehouse> turn) {
    Warehouse now = start;
    for (int i = 0; i < steps.size() && !now.isSolved(); i++) {
      Direction direction = steps.get(i);
      boolean pushing = now.wouldPush(direction);
      Warehouse next = now.afterStep(direction);
      boolean goesOn =
          i + 1 < steps.size()
              && steps.get(i + 1) == direction
              && next.wouldPush(direction) == pushing;
      if (!goesOn || next.isSolved()) {
        turn.beat(pushing ? "push" : "walk", () -> next);
      }
      now = next;
    }
    return now;
  }

  /** The stars that a win would earn now. A level with no par gives them all. */
  private static int stars(Warehouse warehouse) {
    if (warehouse.par() == 0 || warehouse.pushes() <= warehouse.par()) {
      return STARS;
    }
    return 2 * warehouse.pushes() <= 3 * warehouse.par() ? STARS - 1 : 1;
  }

  private static Text ending(Warehouse warehouse) {
    if (!warehouse.isSolved()) {
      return Text.of("lost");
    }
    if (warehouse.par() == 0) {
      return Text.of("won", warehouse.pushes());
    }
    return warehouse.pushes() > warehouse.par()
        ? Text.of("won.over-par", warehouse.pushes(), warehouse.par())
        : Text.of("won.par");
  }
}
