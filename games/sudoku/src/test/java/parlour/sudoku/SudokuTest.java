package parlour.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.api.Advice;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

class SudokuTest {
  private static final String OPEN =
      "1234.6789 45678912. 7.9123456 2143658.7 365...214 89.2.4365 531642.78 .42978531 978.31642";

  private final Sudoku game = new Sudoku();
  private final Engine<Grid> rules = game.engine();
  private final Setup setup = game.info().modes().get(0).defaults();

  @ParameterizedTest
  @EnumSource(Difficulty.class)
  void aDealHasOneSolutionAndItsGradeAndHintsSolveIt(Difficulty difficulty) {
    for (int seed = 0; seed < 6; seed++) {
      Grid grid = rules.deal(setup.with("difficulty", difficulty.id()), Dice.forDeal(seed)).state();
      assertThat(new Backtracker(grid.clues(), 2, Dice.of(0)).solutions())
          .containsExactly(grid.solution());
      assertThat(Generator.grade(grid.clues(), Difficulty.EXPERT)).contains(difficulty);
      assertThat(followHints(grid)).doesNotContain("hint.trial", "hint.wrong");
    }
  }

  @Test
  void everyTechniqueTurnsUpAndNoneRulesOutARightDigit() {
    Set<Technique> used = EnumSet.noneOf(Technique.class);
    for (int seed = 0; seed < 12; seed++) {
      Grid grid = Generator.deal(Difficulty.EXPERT, Dice.of(seed));
      Candidates candidates = new Candidates(grid.clues());
      for (candidates.placeSingles(); !candidates.isFull(); candidates.placeSingles()) {
        for (Technique technique : Technique.values()) {
          technique.find(
              candidates,
              step -> {
                used.add(technique);
                assertThat(step.victims())
                    .noneMatch(cell -> (step.removed() & Units.bit(grid.solution()[cell])) != 0);
                return false;
              });
        }
        Technique.easiest(candidates, Difficulty.EXPERT).orElseThrow().applyTo(candidates);
      }
    }
    assertThat(used).containsExactly(Technique.values());
  }

  @Test
  void hintsRecoverFromWrongDigitsAndThePencil() {
    Grid grid = play(read(OPEN).state(), "type:0,4:9", "type:4,4:8", "use:pencil");

    assertThat(followHints(grid))
        .startsWith("hint.wrong", "hint.wrong", "hint.pencil", "hint.full-house");
  }

  @Test
  void aPuzzleBeyondTheTechniquesIsStillHintedToTheEnd() {
    Dice dice = Dice.of(1);
    int[] clues;
    do {
      clues = new Backtracker(new int[Units.CELLS], 1, dice).solutions().get(0);
      for (int cell : dice.shuffled(Units.allCells().boxed().toList())) {
        int digit = clues[cell];
        clues[cell] = 0;
        clues[cell] = new Backtracker(clues, 2, dice).solutions().size() == 1 ? 0 : digit;
      }
    } while (Generator.grade(clues, Difficulty.EXPERT).isPresent());

    assertThat(followHints(read(GridNotation.write(clues)).state())).contains("hint.trial");
  }

  @Test
  void aMarkClearsItselfAndComesBackWhenTheEntryIsErased() {
    Grid marked = play(read(OPEN).state(), "use:pencil", "type:4,3:8", "use:pencil");
    Grid entered = play(marked, "type:4,5:8");

    assertThat(Units.digits(marked.visibleMarks(39))).containsExactly(8);
    assertThat(entered.visibleMarks(39)).isZero();
    assertThat(Units.digits(play(entered, "type:4,5:backspace").visibleMarks(39)))
        .containsExactly(8);
  }

  @Test
  void aClashShowsOnBothCellsAndCostsAStar() {
    Grid grid = play(read(OPEN).state(), "type:1,8:4");
    assertThat(Units.allCells().filter(grid::isClash)).containsExactly(9, 17, 24, 44);

    Grid mended = grid.withDigits(grid.solution());
    assertThat(rules.standing(mended).stars()).isEqualTo(2);
  }

  @Test
  void theCursorLightsLikeDigitsWithoutChangingAnySprite() {
    Grid grid = read(OPEN).state();
    Scene lit = new GridRenderer().preview(grid, Move.parse("tap:0,0")).orElseThrow();

    assertThat(lit.sprites()).containsAll(game.renderer().draw(grid).sprites());
    assertThat(lit.sprites()).filteredOn(sprite -> sprite.tag().equals("like")).hasSize(8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "type:0,0:5|refused.clue",
        "type:0,4:backspace|refused.empty",
        "type:9,0:5|refused.type",
        "type:0,4:55|refused.type",
        "type::5|refused.type",
        "tap:0,4|refused.type"
      })
  void aBadMoveIsRefusedWithItsCause(String move, String key) {
    assertThat(reason(rules.play(read(OPEN).state(), Move.parse(move), Turn.unwatched(Dice.of(0)))))
        .isEqualTo(key);
  }

  @Test
  void aPositionReadsWithZerosAndGridLinesAndKeepsItsEntries() {
    GridNotation notation = new GridNotation();
    String plain = OPEN.replace(" ", "");
    String ruled =
        plain
            .replace('.', '0')
            .replaceAll("(...)(...)(...)", "| $1 | $2 | $3 |\r\n+-----+-----+\r\n");
    Grid begun = play(read(ruled).state(), "type:0,4:9");

    assertThat(notation.write(read(ruled).state())).isEqualTo(plain);
    assertThat(notation.write(begun)).startsWith(plain);
    assertThat(read(notation.write(begun)).state().digits()).isEqualTo(begun.digits());
  }

  @Test
  void aPastedPuzzleReadsAlikeInEveryUsualLayout() {
    String plain = OPEN.replace(" ", "");
    String rows = OPEN.replace(' ', '\n');
    String fields = rows.replaceAll("(.)(?=.)", "$1\t").replace(".", "");
    String solution = GridNotation.write(read(OPEN).state().solution());
    List<String> layouts =
        List.of(
            plain.replace('.', '-'),
            rows.replace('.', '*'),
            rows.replace('.', 'x'),
            "Easy 12: " + plain + " 1.2 # from 2026",
            plain + "," + solution,
            "Grid 01\n" + rows,
            ".-----.-----.\n" + rows.replace("\n", "\n:-----+-----:\n") + "\n'-----'",
            "---+---\n" + rows.replace('.', '-'),
            "[[" + OPEN.replace('.', '0').replace(" ", "], [") + "]]",
            fields,
            fields.replace('\t', ';'));

    assertThat(layouts).map(PastedGrid::cells).containsOnly(plain);
    assertThat(reason(read(plain + "1"))).isEqualTo("position.count");
  }

  @Test
  void aPositionWithoutExactlyOneSolutionSaysWhich() {
    assertThat(reason(read(".".repeat(81)))).isEqualTo("position.several");
    assertThat(reason(read("11" + ".".repeat(79)))).isEqualTo("position.clash");
    assertThat(reason(read("12345678." + "........9" + ".".repeat(63)))).isEqualTo("position.none");
    assertThat(reason(read("123"))).isEqualTo("position.count");
    assertThat(reason(read("q" + OPEN))).isEqualTo("position.character");
  }

  @Test
  void aPackKeepsBadLinesInTheirPlaces() {
    String puzzle = OPEN.replace(" ", "");
    String file =
        String.join(
            "\n",
            "# Author: Somebody",
            "Ten puzzles from 2026",
            puzzle.replace('.', '0') + "  Warm-up",
            puzzle.substring(1),
            "",
            ".".repeat(81),
            puzzle + "," + GridNotation.write(read(OPEN).state().solution()),
            OPEN);
    Pack pack = new PuzzleListReader().read(file).state();

    assertThat(pack.author()).isEqualTo("Somebody");
    assertThat(pack.levels())
        .map(
            level ->
                level.line()
                    + " "
                    + level.problem().map(Text::key).orElse(level.text() + level.title()))
        .containsExactly(
            "3 " + puzzle + "Warm-up",
            "4 position.count",
            "6 position.several",
            "7 " + puzzle,
            "8 " + puzzle);
    assertThat(reason(new PuzzleListReader().read("#####\n#@$.#\n#####"))).isEqualTo("pack.none");
  }

  @Test
  void mangledTextIsReadOrRefusedAndNeverThrows() {
    Dice dice = Dice.of(2);
    int accepted = 0;
    for (int run = 0; run < 300 * Integer.getInteger("fuzz", 1); run++) {
      StringBuilder text = new StringBuilder(OPEN);
      for (int edits = 1 + dice.below(4); edits > 0; edits--) {
        int at = dice.below(text.length());
        text.replace(
            at,
            at + dice.below(2),
            dice.pick(List.of("", ".", "0", "7", "\n", "|", "entries", "数", "#")));
      }
      accepted += read(text.toString()) instanceof Outcome.Accepted ? 1 : 0;
      if (new PuzzleListReader().read(text.toString()) instanceof Outcome.Accepted<Pack> pack) {
        assertThat(pack.state().levels())
            .filteredOn(level -> level.problem().isEmpty())
            .allMatch(level -> read(level.text()) instanceof Outcome.Accepted);
      }
    }
    assertThat(accepted).isPositive();
  }

  /** Plays hints to a win, and gives the key of each one's reason. */
  private List<String> followHints(Grid start) {
    List<String> reasons = new ArrayList<>();
    for (Grid grid = start; rules.standing(grid).status() != Status.WON; ) {
      Advice advice = Hints.next(grid);
      reasons.add(advice.reason().orElseThrow().key());
      assertThat(reasons).hasSizeLessThan(100);
      grid = play(grid, advice.move().orElseThrow().toString());
    }
    return reasons;
  }

  private Grid play(Grid start, String... moves) {
    Grid grid = start;
    for (String move : moves) {
      grid = rules.play(grid, Move.parse(move), Turn.unwatched(Dice.of(0))).state();
    }
    return grid;
  }

  private Outcome<Grid> read(String position) {
    return new GridNotation().read(position, setup);
  }

  private static String reason(Outcome<?> outcome) {
    return ((Outcome.Refused<?>) outcome).reason().key();
  }
}
