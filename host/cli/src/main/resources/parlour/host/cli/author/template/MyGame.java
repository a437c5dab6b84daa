package mygame;

import org.osgi.service.component.annotations.Component;
import parlour.api.Animations;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Renderer;

/** What Parlour finds in the jar. */
@Component
public final class MyGame implements GameModule<Board> {
  /** Raise this when the rules, the deals or the shape of {@link Board} change. */
  private static final int RULES_VERSION = 1;

  @Override
  public GameInfo info() {
    Mode classic = Mode.of("classic", Gesture.TAP).with(Option.range("size", 4, 12, 8));
    return GameInfo.of("@ID@", RULES_VERSION, classic);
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
}
