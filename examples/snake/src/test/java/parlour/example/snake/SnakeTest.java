package parlour.example.snake;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Spot;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

class SnakeTest {
  private final Rules rules = new Rules();

  @Test
  void aSlideSteersAndOnlyATickMoves() {
    Snake snake = snake("6,3 6,2 6,1");

    assertThat(play(snake, "slide:up").body()).isEqualTo(snake.body());
    assertThat(play(snake, "slide:up tick").body()).isEqualTo(cells("5,3 6,3 6,2"));
  }

  @Test
  void itCannotTurnBackButCanMakeAQuickUTurn() {
    Snake snake = snake("6,3 6,2 6,1");

    assertThat(rules.moves(snake)).doesNotContain(Move.parse("slide:left"));
    assertThat(play(snake, "slide:up slide:left tick tick").body()).isEqualTo(cells("5,2 5,3 6,3"));
  }

  @Test
  void aMealMakesItLongerAndNewFoodAppearsClearOfIt() {
    Snake fed = play(snake("0,4 0,3 0,2"), "tick");

    assertThat(fed.body()).isEqualTo(cells("0,5 0,4 0,3 0,2")).doesNotContain(fed.food());
    assertThat(rules.standing(fed).score()).isEqualTo(1);
  }

  @Test
  void theWallAndItsOwnBodyAreDeadly() {
    assertThat(play(snake("6,16 6,15 6,14"), "tick").status()).isEqualTo(Status.LOST);
    assertThat(play(snake("6,3 6,2 5,2 5,3 5,4"), "slide:up tick").status()).isEqualTo(Status.LOST);
  }

  @Test
  void itMayFollowTheTipOfItsTail() {
    assertThat(play(snake("6,3 6,2 5,2 5,3"), "slide:up tick").status()).isEqualTo(Status.PLAYING);
  }

  @Test
  void fillingTheGardenWins() {
    List<Spot> body = new ArrayList<>(Spot.grid(Snake.ROWS, Snake.COLUMNS));
    Spot food = body.remove(0);
    Snake full = play(new Snake(body, Direction.LEFT, List.of(), food, Status.PLAYING), "tick");

    assertThat(full.status()).isEqualTo(Status.WON);
    assertThat(rules.moves(full)).isEmpty();
  }

  private Snake play(Snake start, String moves) {
    Snake snake = start;
    for (String move : moves.split(" ", -1)) {
      snake = rules.play(snake, Move.parse(move), Turn.unwatched(Dice.of(1))).state();
    }
    return snake;
  }

  private static Snake snake(String body) {
    return new Snake(cells(body), Direction.RIGHT, List.of(), Spot.of(0, 5), Status.PLAYING);
  }

  private static List<Spot> cells(String cells) {
    return Arrays.stream(cells.split(" ", -1)).map(Spot::parse).toList();
  }

  @Test
  void eachMealSpeedsItUpUntilTopSpeed() {
    Snake longest =
        new Snake(Spot.grid(10, 10), Direction.UP, List.of(), Spot.of(12, 0), Status.PLAYING);

    assertThat(rules.standing(snake("0,4 0,3 0,2")).tick()).contains(Duration.ofMillis(160));
    assertThat(rules.standing(snake("0,5 0,4 0,3 0,2")).tick()).contains(Duration.ofMillis(158));
    assertThat(rules.standing(longest).tick()).contains(Duration.ofMillis(90));
  }

  @Test
  void aLossSaysWhatItHit() {
    assertThat(rules.standing(play(snake("6,16 6,15 6,14"), "tick")).reason())
        .contains(Text.of("lost.wall"));
    assertThat(rules.standing(play(snake("6,3 6,2 5,2 5,3 5,4"), "slide:up tick")).reason())
        .contains(Text.of("lost.self"));
  }
}
