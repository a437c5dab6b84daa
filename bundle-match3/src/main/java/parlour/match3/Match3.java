package parlour.match3;

import java.util.Arrays;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Notation;
import parlour.api.PackReader;
import parlour.api.Renderer;
import parlour.match3.advisor.SamplingAdvisor;
import parlour.match3.engine.Game;
import parlour.match3.engine.LevelPacks;
import parlour.match3.engine.Modes;
import parlour.match3.engine.Positions;
import parlour.match3.engine.Rules;
import parlour.match3.engine.Variant;
import parlour.match3.render.BoardRenderer;

/** Match-3, as the host sees it. */
@Component
public final class Match3 implements GameModule<Game> {
  private static final int RULES_VERSION = 1;

  @Override
  public GameInfo info() {
    return new GameInfo(
            "match3", RULES_VERSION, Arrays.stream(Variant.values()).map(Modes::of).toList())
        .withFeatured(Variant.ADVENTURE.id())
        .with(Modes.daily());
  }

  @Override
  public Engine<Game> engine() {
    return new Rules();
  }

  @Override
  public Renderer<Game> renderer() {
    return new BoardRenderer();
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  @Override
  public Optional<Advisor<Game>> advisor() {
    return Optional.of(new SamplingAdvisor(new Rules()));
  }

  @Override
  public Optional<Notation<Game>> notation() {
    return Optional.of(new Positions());
  }

  @Override
  public Optional<PackReader<Game>> packReader() {
    return Optional.of(new LevelPacks());
  }
}
