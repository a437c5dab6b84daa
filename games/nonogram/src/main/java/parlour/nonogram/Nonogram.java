package parlour.nonogram;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.Chapter;
import parlour.api.DailySetup;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Option;
import parlour.api.PackReader;
import parlour.api.Previewer;
import parlour.api.Renderer;

/** Nonogram: paint the squares that the clues of the rows and columns ask for. */
@Component
public final class Nonogram implements GameModule<Sheet> {
  static final String PICTURES = "pictures";
  static final String SIZE = "size";

  private static final String LESSON_PICTURE = ".###./#####/##.##/#####/.#.#.";

  @Override
  public GameInfo info() {
    Mode pictures =
        mode(PICTURES)
            .withLevels(Pictures.ALL.size())
            .withChapters(
                Chapter.of("sketches", 10).withLook(Look.art("brush")),
                Chapter.of("studies", 10).withLook(Look.art("palette")),
                Chapter.of("gallery", 10).withLook(Look.art("frame")));
    Mode random = mode("random").with(Option.range(SIZE, 5, 25, 10));
    return GameInfo.of("nonogram", 1, pictures, random)
        .with(
            DailySetup.from(LocalDate.of(2026, 12, 27), random.defaults())
                .withMedals(Duration.ofMinutes(6).toMillis(), Duration.ofMinutes(3).toMillis()));
  }

  @Override
  public Engine<Sheet> engine() {
    return new Rules();
  }

  @Override
  public Renderer<Sheet> renderer() {
    return sheet ->
        sheet.view() == Sheet.View.CLUES ? new SheetScene(sheet).draw() : RevealScene.draw(sheet);
  }

  @Override
  public Optional<Previewer<Sheet>> previewer() {
    return Optional.of((sheet, move) -> new SheetScene(sheet).preview(move));
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  /** No {@code Solver}, since its "still winnable?" would give every wrong square away. */
  @Override
  public Optional<Advisor<Sheet>> advisor() {
    return Optional.of((sheet, budget) -> Hints.next(sheet));
  }

  @Override
  public Optional<Notation<Sheet>> notation() {
    return Optional.of(new PictureNotation());
  }

  @Override
  public Optional<PackReader<Sheet>> packReader() {
    return Optional.of(new NonFileReader());
  }

  private static Mode mode(String id) {
    return Mode.of(id, Gesture.STROKE, Gesture.TAP, Gesture.MARK)
        .withStraightStrokes()
        .with(Rules.CROSSING)
        .withTimeAsResult()
        .with(lesson("runs", "stroke:1,0:1,1:1,2:1,3:1,4").atStart())
        .with(lesson("gaps", "stroke:2,0:2,1", "mark:2,2", "stroke:2,3:2,4").atLevel(2))
        .with(
            Lesson.of(
                    "overlap",
                    "####./.####/.####/####./..#..",
                    Move.parse("stroke:0,1:0,2:0,3"),
                    Move.parse("stroke:1,1:1,2:1,3"))
                .atLevel(4));
  }

  private static Lesson lesson(String id, String... moves) {
    return Lesson.of(
        id, LESSON_PICTURE, Arrays.stream(moves).map(Move::parse).toArray(Move[]::new));
  }
}
