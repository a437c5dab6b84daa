package parlour.example.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Spot;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.example.minesweeper.Field.Cover;

class MinesweeperTest {
  private final Rules rules = new Rules();

  @Test
  void theFirstDigIsSafeAndOpensAClearing() {
    for (int seed = 0; seed < 50; seed++) {
      Field field = play(Field.untouched(9, 9, 10), "tap:4,4", seed).state();

      assertThat(field.hasExploded()).isFalse();
      assertThat(field.count(Cover.OPEN)).isGreaterThanOrEqualTo(9);
      assertThat(field.cells().stream().filter(field::isMined)).hasSize(10);
    }
  }

  @Test
  void diggingAMineLoses() {
    Field field = play(field("*o./.../..."), "tap:0,0", 0).state();

    assertThat(rules.standing(field).status()).isEqualTo(Status.LOST);
    assertThat(rules.moves(field)).isEmpty();
  }

  @Test
  void aFlagGuardsItsCellUntilItIsTakenOff() {
    Field flagged = play(field("*o./.../..."), "mark:0,0", 0).state();

    assertThat(play(flagged, "tap:0,0", 0)).isEqualTo(Outcome.refuse("refused.flagged"));
    assertThat(play(flagged, "mark:0,0", 0).state().count(Cover.FLAGGED)).isZero();
  }

  @Test
  void aNumberWithAllItsFlagsDigsAroundItself() {
    Field field = field("*../.o./...");
    assertThat(play(field, "tap:1,1", 0)).isEqualTo(Outcome.refuse("refused.open"));

    Field cleared = play(play(field, "mark:0,0", 0).state(), "tap:1,1", 0).state();
    assertThat(rules.standing(cleared).status()).isEqualTo(Status.WON);
  }

  @Test
  void neitherThePictureNorTheHintGivesAMineAway() {
    Field one = field("*./oo");
    Field other = field(".*/oo");

    assertThat(new FieldRenderer().draw(one)).isEqualTo(new FieldRenderer().draw(other));
    assertThat(new Sapper(one).advise()).isEqualTo(new Sapper(other).advise());
  }

  @Test
  void theHintReadsOneTwoOneAndLiftsAWrongFlag() {
    Field field = field("*.*/ooo");

    assertThat(new Sapper(field).advise().move()).contains(Move.parse("tap:0,1"));
    assertThat(new Sapper(play(field, "mark:0,1", 0).state()).advise().move())
        .contains(Move.parse("mark:0,1"));
  }

  @Test
  void theHintsClearMostSmallFields() {
    assertThat(IntStream.range(0, 30).filter(this::hintsWin).count()).isGreaterThanOrEqualTo(24);
  }

  private boolean hintsWin(int seed) {
    Field field = Field.untouched(9, 9, 10);
    while (rules.standing(field).status() == Status.PLAYING) {
      field = play(field, new Sapper(field).advise().plan().get(0).toString(), seed).state();
    }
    return !field.hasExploded();
  }

  private Outcome<Field> play(Field field, String move, long seed) {
    return rules.play(field, Move.parse(move), Turn.unwatched(Dice.of(seed)));
  }

  /** Rows of mines (*), open cells (o) and safe hidden ones (.). */
  private static Field field(String picture) {
    List<String> rows = Arrays.asList(picture.split("/", -1));
    List<Spot> mines = cells(rows, '*');
    return Field.untouched(rows.size(), rows.get(0).length(), mines.size())
        .withMines(mines)
        .with(Cover.OPEN, cells(rows, 'o'))
        .withOneMoreDig();
  }

  private static List<Spot> cells(List<String> rows, char sign) {
    return Spot.grid(rows.size(), rows.get(0).length()).stream()
        .filter(cell -> rows.get(cell.row()).charAt(cell.column()) == sign)
        .toList();
  }
}
