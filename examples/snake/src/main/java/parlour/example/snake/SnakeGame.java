package parlour.example.snake;

import org.osgi.service.component.annotations.Component;
import parlour.api.Animations;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Renderer;

/** Snake: eat, grow, and stay out of your own way. */
@Component
public final class SnakeGame implements GameModule<Snake> {
  @Override
  public GameInfo info() {
    return GameInfo.of(
        "snake",
        1,
        Mode.of("classic", Gesture.SLIDE).withTickEvery(Rules.FIRST_STEP).withoutHints());
  }

  @Override
  public Engine<Snake> engine() {
    return new Rules();
  }

  @Override
  public Renderer<Snake> renderer() {
    return new SnakeRenderer();
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }
}
