package parlour.game2048;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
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
  private final Weights weights = new Weights();

  @Override
  public GameInfo info() {
    return GameInfo.of("2048", 1, Variant.CLASSIC.mode(), Variant.ORE.mode());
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
}
