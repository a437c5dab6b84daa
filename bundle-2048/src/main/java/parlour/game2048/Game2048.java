package parlour.game2048;

import java.time.LocalDate;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.DailySetup;
import parlour.api.Direction;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Renderer;
import parlour.game2048.advisor.SlideAdvisor;
import parlour.game2048.advisor.Weights;
import parlour.game2048.engine.Board;
import parlour.game2048.engine.BoardNotation;
import parlour.game2048.engine.Rules;
import parlour.game2048.engine.Variant;
import parlour.game2048.render.BoardRenderer;

/** 2048: slide the tiles, and merge equal ones into ever higher numbers. */
@Component
public final class Game2048 implements GameModule<Board> {
  private static final LocalDate FIRST_SPRINT = LocalDate.of(2026, 12, 31);
  private static final Move LEFT = new Move.Slide(Direction.LEFT);
  private static final Move DOWN = new Move.Slide(Direction.DOWN);

  private final Weights weights = new Weights();

  @Override
  public GameInfo info() {
    Mode sprint = taught(Variant.SPRINT);
    return GameInfo.of("2048", 1, taught(Variant.CLASSIC), taught(Variant.ORE), sprint)
        .with(DailySetup.from(FIRST_SPRINT, sprint.defaults()));
  }

  @Override
  public Engine<Board> engine() {
    return new Rules();
  }

  @Override
  public Renderer<Board> renderer() {
    return new BoardRenderer();
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  @Override
  public Optional<Advisor<Board>> advisor() {
    return Optional.of(new SlideAdvisor(weights));
  }

  @Override
  public Optional<Notation<Board>> notation() {
    return Optional.of(new BoardNotation());
  }

  private static Mode taught(Variant variant) {
    return variant
        .mode()
        .with(Lesson.of("merge", "0 0 0/2 0 2/0 4 0", LEFT).atStart())
        .with(Lesson.of("once", "0 0 0 0/4 4 4 4/0 8 8 16/0 0 0 0", LEFT))
        .with(Lesson.of("corner", "0 0 0 0/0 0 0 0/0 0 0 8/64 32 16 8", DOWN, LEFT, LEFT, LEFT));
  }
}
