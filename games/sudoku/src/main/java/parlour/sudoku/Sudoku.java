package parlour.sudoku;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.DailySetup;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Keypad;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Option;
import parlour.api.PackReader;
import parlour.api.Previewer;
import parlour.api.Renderer;

/** Sudoku: fill the grid so that each row, column and box has every digit once. */
@Component
public final class Sudoku implements GameModule<Grid> {
  static final String MODE = "classic";
  static final String DIFFICULTY = "difficulty";

  private static final String LESSON_GRID =
      "1234.6789 45678912. 7.9123456 2143658.7 365...214 89.2.4365 531642.78 .42978531 978.31642";

  @Override
  public GameInfo info() {
    List<String> grades = Arrays.stream(Difficulty.values()).map(Difficulty::id).toList();
    Mode classic =
        Mode.of(MODE, Gesture.TYPE)
            .with(Option.choice(DIFFICULTY, grades, Difficulty.EASY.id()))
            .with(Keypad.of("1 2 3", "4 5 6", "7 8 9", Move.Type.BACKSPACE).withCursor())
            .with(Rules.PENCIL)
            .with(Rules.MARK_ALL)
            .withTimeAsResult()
            .with(lesson("fill", "type:0,4:5").atStart())
            .with(lesson("clash", "type:4,4:3", "type:4,4:9").onSightOf(GridRenderer.CLASH))
            .with(lesson("pencil", "use:pencil", "type:4,3:8", "use:pencil", "type:4,3:8"));
    return GameInfo.of("sudoku", 1, classic)
        .with(
            DailySetup.from(LocalDate.of(2026, 12, 27), classic.defaults())
                .withMedals(Duration.ofMinutes(8).toMillis(), Duration.ofMinutes(5).toMillis()));
  }

  @Override
  public Engine<Grid> engine() {
    return new Rules();
  }

  @Override
  public Renderer<Grid> renderer() {
    return new GridRenderer();
  }

  @Override
  public Optional<Previewer<Grid>> previewer() {
    return Optional.of(new GridRenderer());
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  /** No {@code Solver}, since its "still winnable?" would give every wrong entry away. */
  @Override
  public Optional<Advisor<Grid>> advisor() {
    return Optional.of((grid, budget) -> Hints.next(grid));
  }

  @Override
  public Optional<Notation<Grid>> notation() {
    return Optional.of(new GridNotation());
  }

  @Override
  public Optional<PackReader<Grid>> packReader() {
    return Optional.of(new PuzzleListReader());
  }

  private static Lesson lesson(String id, String... moves) {
    return Lesson.of(id, LESSON_GRID, Arrays.stream(moves).map(Move::parse).toArray(Move[]::new));
  }
}
