package parlour.example.snake;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** A slide only steers. The snake crawls on the host's ticks. */
final class Rules implements Engine<Snake> {
  /** As long as the glide in animations.json, so that the snake never seems to stop. */
  static final Duration FIRST_STEP = Duration.ofMillis(160);

  private static final Duration GAIN_PER_MEAL = Duration.ofMillis(2);
  private static final int MEALS_TO_TOP_SPEED = 35;
  private static final int MOST_TURNS_AHEAD = 3;

  @Override
  public Class<Snake> stateType() {
    return Snake.class;
  }

  @Override
  public Outcome<Snake> deal(Setup setup, Dice dice) {
    Spot food = dice.pick(freeCells(Snake.HATCHLING));
    return Outcome.of(new Snake(Snake.HATCHLING, Direction.RIGHT, List.of(), food, Status.PLAYING));
  }

  @Override
  public List<Move> moves(Snake snake) {
    if (snake.status() != Status.PLAYING) {
      return List.of();
    }
    List<Move> moves = new ArrayList<>(List.of(Move.TICK));
    for (Direction way : Direction.values()) {
      if (way != snake.course().opposite() && snake.turns().size() < MOST_TURNS_AHEAD) {
        moves.add(new Move.Slide(way));
      }
    }
    return moves;
  }

  @Override
  public Outcome<Snake> play(Snake snake, Move move, Turn<Snake> turn) {
    if (!moves(snake).contains(move)) {
      return Outcome.refuse(snake.status() == Status.PLAYING ? "refused.turn" : "refused.over");
    }
    return Outcome.of(
        move instanceof Move.Slide slide
            ? steer(snake, slide.direction())
            : crawl(snake, turn.dice()));
  }

  @Override
  public Standing standing(Snake snake) {
    Duration gain = GAIN_PER_MEAL.multipliedBy(Math.min(snake.meals(), MEALS_TO_TOP_SPEED));
    Standing standing =
        Standing.of(snake.status(), snake.meals()).withTickEvery(FIRST_STEP.minus(gain));
    if (snake.status() != Status.LOST) {
      return standing;
    }
    boolean inside = snake.body().get(0).next(snake.heading()).isOnGrid(Snake.ROWS, Snake.COLUMNS);
    return standing.withReason(Text.of(inside ? "lost.self" : "lost.wall"));
  }

  private static Snake steer(Snake snake, Direction way) {
    if (way == snake.course()) {
      return snake; // Not a refusal, or a held key would shake the board.
    }
    List<Direction> turns = new ArrayList<>(snake.turns());
    turns.add(way);
    return new Snake(snake.body(), snake.heading(), turns, snake.food(), snake.status());
  }

  private static Snake crawl(Snake snake, Dice dice) {
    List<Direction> turns = new ArrayList<>(snake.turns());
    Direction way = turns.isEmpty() ? snake.heading() : turns.remove(0);
    Spot head = snake.body().get(0).next(way);
    boolean eats = head.equals(snake.food());
    List<Spot> body = new ArrayList<>(snake.body());
    if (!eats) {
      body.remove(body.size() - 1);
    }
    if (!head.isOnGrid(Snake.ROWS, Snake.COLUMNS) || body.contains(head)) {
      return new Snake(snake.body(), way, List.of(), snake.food(), Status.LOST);
    }
    body.add(0, head);
    if (body.size() == Snake.ROWS * Snake.COLUMNS) {
      return new Snake(body, way, List.of(), head, Status.WON);
    }
    return new Snake(
        body, way, turns, eats ? dice.pick(freeCells(body)) : snake.food(), Status.PLAYING);
  }

  private static List<Spot> freeCells(List<Spot> body) {
    List<Spot> cells = new ArrayList<>(Spot.grid(Snake.ROWS, Snake.COLUMNS));
    cells.removeAll(body);
    return cells;
  }
}
