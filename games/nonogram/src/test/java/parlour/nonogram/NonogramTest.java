package parlour.nonogram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Advice;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Sprite;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

class NonogramTest {
  private static final String NON =
      """
      title "Steps"
      by "Somebody"
      width 3
      height 3

      rows
      1

      1,1

      columns
      1,1
      0
      1
      """;

  private final Nonogram game = new Nonogram();
  private final Engine<Sheet> rules = game.engine();
  private final Setup random = game.info().mode("random").orElseThrow().defaults();

  @Test
  void aLineDecidesExactlyWhatEveryFittingArrangementAgreesOn() {
    Dice dice = Dice.of(1);
    for (int run = 0; run < 1500; run++) {
      int length = 1 + dice.below(9);
      long all = Line.run(0, length);
      int[] clue = Line.clueOf(dice.bits() & all);
      long known = dice.bits() & all;
      long painted = known & dice.bits();
      long crossed = known & ~painted;
      long[] fitting =
          LongStream.rangeClosed(0, all)
              .filter(squares -> (squares & painted) == painted && (squares & crossed) == 0)
              .filter(squares -> Arrays.equals(Line.clueOf(squares), clue))
              .toArray();

      Line line = new Line(clue, length, painted, crossed);

      assertThat(line.isPossible()).isEqualTo(fitting.length > 0);
      assertThat(line.mustPaint())
          .isEqualTo(Arrays.stream(fitting).reduce(all, (one, other) -> one & other));
      assertThat(line.mustCross())
          .isEqualTo(Arrays.stream(fitting).reduce(all, (one, other) -> one & ~other));
    }
  }

  @Test
  void aRunIsTickedOnlyOnceItsPlaceIsSure() {
    Line unsure = new Line(new int[] {1, 1}, 7, 0b0001000, 0);
    Line sure = new Line(new int[] {2, 1}, 7, 0b0000110, 0);

    assertThat(List.of(unsure.isTicked(0), unsure.isTicked(1))).containsExactly(false, false);
    assertThat(List.of(sure.isTicked(0), sure.isTicked(1))).containsExactly(true, false);
  }

  @Test
  void thirtyPicturesNeedNoGuess() {
    assertThat(Pictures.ALL)
        .hasSize(30)
        .allSatisfy(sheet -> assertThat(new LineSolver(sheet.clues()).unknown()).isEmpty());
    assertThat(followHints(Pictures.ALL.get(29))).doesNotContain("hint.guess", "hint.wrong");
  }

  @Test
  void randomPuzzlesOfEverySizeNeedNoGuess() {
    for (int size = 5; size <= 25; size++) {
      Sheet sheet = rules.deal(random.with("size", size), Dice.forDeal(size)).state();
      assertThat(sheet.picture()).hasSize(size);
      assertThat(LineSolver.search(sheet.clues(), 0)).contains(sheet.picture());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "stroke:0,0:0,1:0,2|###.",
        "mark:0,1 stroke:0,0:0,1:0,2|#x#.",
        "tap:0,0 stroke:0,0:0,1|##..",
        "stroke:0,0:0,1:0,2 stroke:0,1:0,2|#...",
        "mark-stroke:0,0:0,1 mark:0,0|.x..",
        "mark:0,0 tap:0,0|#...",
        "use:crossing tap:0,0 mark:0,1|x#.."
      })
  void aStrokeFillsBlanksOrElseErases(String moves, String row) {
    assertThat(play(read("##../.###").state(), moves.split(" ")).squares().get(0)).isEqualTo(row);
  }

  @Test
  void anyPictureThatMeetsTheCluesWinsAndWrongSquaresCostStars() {
    Sheet start = read("#./.#").state();

    assertThat(rules.standing(play(start, "tap:0,0", "tap:1,1")).stars()).isEqualTo(3);
    assertThat(rules.standing(play(start, "tap:0,1", "tap:0,1", "tap:0,0", "tap:1,1")).stars())
        .isEqualTo(2);
    assertThat(rules.standing(play(start, "tap:0,1", "tap:1,0")).status()).isEqualTo(Status.WON);
  }

  @Test
  void hintsMendMistakesAndGetPastAGuess() {
    Sheet sheet = play(read("#../.#./..#").state(), "tap:0,1", "mark:2,2", "use:crossing");

    assertThat(followHints(sheet)).startsWith("hint.wrong", "hint.wrong");
    assertThat(followHints(read("#./.#").state())).startsWith("hint.guess");
  }

  @Test
  void aPreviewShowsTheStrokeAndItsLength() {
    Scene scene =
        new SheetScene(read("##../.###").state())
            .preview(Move.parse("stroke:1,1:1,2"))
            .orElseThrow();

    assertThat(scene.sprites())
        .map(Sprite::key)
        .contains("ghost-1,1", "ghost-1,2", "length-")
        .doesNotContain("ghost-1,3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "#. .#;#./.#",
        "' # . \r\n . # \r\n';#./.#",
        "10|01;#./.#",
        "#./#;position.ragged",
        "../..;position.blank",
        "#q;position.character"
      })
  void aPositionIsReadGenerouslyOrRefusedWithItsCause(String typed, String expected) {
    Outcome<Sheet> read = read(typed);

    assertThat(
            read instanceof Outcome.Refused<Sheet> refused
                ? refused.reason().key()
                : new PictureNotation().write(read.state()))
        .isEqualTo(expected);
  }

  @Test
  void aNonFileGivesItsPuzzlesWithTheirCreditAndFaults() {
    String open = "rows\n1\n1\ncolumns\n1\n1\n";
    String file =
        String.join(
            "====\n",
            NON,
            NON.replace("1,1\n0", "3,1\n0"),
            open + "goal \"0110\"\n",
            open,
            NON.replace("1,1\n0", "1a\n0") + "color a #f00\n");
    List<PackLevel> levels = new NonFileReader().read(file).state().levels();

    assertThat(levels.get(0))
        .isEqualTo(PackLevel.of("#../.../#.#", 1).withTitle("Steps").withAuthor("Somebody"));
    assertThat(levels)
        .map(level -> level.problem().map(Text::key).orElse(""))
        .containsExactly("", "pack.long", "", "", "pack.colour");
    assertThat(levels.get(1).line()).isEqualTo(16);
    assertThat(levels.get(2).text()).isEqualTo(".#/#.");
    assertThat(new NonFileReader().deal(levels.get(3).text(), random, Dice.of(0)).state().picture())
        .containsExactly("#.", ".#");
  }

  @Test
  void aMangledFileIsReadOrRefusedAndNeverThrows() {
    Dice dice = Dice.of(2);
    NonFileReader reader = new NonFileReader();
    int dealt = 0;
    for (int run = 0; run < 600 * Integer.getInteger("fuzz", 1); run++) {
      StringBuilder text = new StringBuilder(NON);
      for (int edits = 1 + dice.below(3); edits > 0; edits--) {
        int at = dice.below(text.length());
        text.replace(
            at,
            at + dice.below(3),
            dice.pick(List.of("", "0", "2", "99999999999", ",", "\n", "\nrows\n", "#", "数")));
      }
      dealt += reader.deal(text.toString(), random, dice) instanceof Outcome.Accepted ? 1 : 0;
      if (reader.read(text.toString()) instanceof Outcome.Accepted<Pack> pack) {
        assertThat(pack.state().levels())
            .filteredOn(level -> level.problem().isEmpty())
            .allMatch(level -> reader.deal(level.text(), random, dice) instanceof Outcome.Accepted);
      }
    }
    assertThat(dealt).isPositive();
  }

  /** Plays hints to a win, and gives the key of each one's reason. */
  private List<String> followHints(Sheet start) {
    List<String> reasons = new ArrayList<>();
    for (Sheet sheet = start; rules.standing(sheet).status() != Status.WON; ) {
      Advice advice = Hints.next(sheet);
      reasons.add(advice.reason().orElseThrow().key());
      assertThat(reasons).hasSizeLessThanOrEqualTo(2 * start.spots().size());
      sheet = play(sheet, advice.move().orElseThrow().toString());
    }
    return reasons;
  }

  private Sheet play(Sheet start, String... moves) {
    Sheet sheet = start;
    for (String move : moves) {
      sheet = rules.play(sheet, Move.parse(move), Turn.unwatched(Dice.of(0))).state();
    }
    return sheet;
  }

  private Outcome<Sheet> read(String position) {
    return new PictureNotation().read(position, random);
  }
}
