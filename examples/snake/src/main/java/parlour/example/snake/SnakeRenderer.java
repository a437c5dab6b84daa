package parlour.example.snake;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Status;
import parlour.api.Surface;
import parlour.api.Text;

/** Draws the snake as overlapping scales, keyed from the head so that each glides forward. */
final class SnakeRenderer implements Renderer<Snake> {
  private static final double RIM = 0.35;
  private static final int KINDS_OF_FOOD = 8;
  private static final Look SCALE = Look.art("scale");

  @Override
  public Scene draw(Snake snake) {
    Box board = new Box(0, 0, Snake.COLUMNS + 2 * RIM, Snake.ROWS + 2 * RIM);
    List<Sprite> sprites = new ArrayList<>(List.of(Sprite.of("board", board, Surface.BOARD)));
    for (Spot cell : Spot.grid(Snake.ROWS, Snake.COLUMNS)) {
      if ((cell.row() + cell.column()) % 2 == 0) {
        sprites.add(Sprite.of("cell-" + cell, box(cell), Surface.CELL));
      }
    }
    if (snake.status() != Status.WON) {
      Look food = Look.piece(snake.meals() % KINDS_OF_FOOD);
      sprites.add(
          Sprite.of("food-" + snake.meals(), box(snake.food()), food)
              .withTag("food")
              .withName(Text.of("food", food, snake.food())));
    }
    int scales = 2 * (snake.body().size() - 1);
    for (int scale = scales; scale > 0; scale--) {
      double taper = Math.max(0.08, 0.24 - 0.04 * (scales - scale));
      Box box = between(snake.body().get(scale / 2), snake.body().get((scale + 1) / 2));
      sprites.add(
          Sprite.of("scale-" + scale, box.inset(taper), SCALE).withDepth(1).withTag("snake"));
    }
    Spot head = snake.body().get(0);
    sprites.add(
        Sprite.of("head", box(head).inset(-0.02), face(snake))
            .withDepth(2)
            .withTag("snake")
            .withName(Text.of("head", head)));
    return new Scene(board.width(), board.height(), sprites);
  }

  private static Look face(Snake snake) {
    Look eye = Look.art(snake.status() == Status.LOST ? "dazed-eye" : "eye");
    Direction way = snake.heading();
    Box brow = Box.UNIT.inset(0.3).shift(0.13 * way.columns(), 0.13 * way.rows());
    return SCALE
        .with(eye, brow.shift(0.21 * way.rows(), 0.21 * way.columns()))
        .with(eye, brow.shift(-0.21 * way.rows(), -0.21 * way.columns()));
  }

  private static Box between(Spot from, Spot to) {
    return box(from).shift((to.column() - from.column()) / 2.0, (to.row() - from.row()) / 2.0);
  }

  private static Box box(Spot cell) {
    return Box.of(cell).shift(RIM, RIM);
  }
}
