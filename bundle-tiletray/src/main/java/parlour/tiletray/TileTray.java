package parlour.tiletray;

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
import parlour.tiletray.advisor.TraySolver;
import parlour.tiletray.engine.LayoutPackReader;
import parlour.tiletray.engine.Modes;
import parlour.tiletray.engine.Table;
import parlour.tiletray.engine.TrayNotation;
import parlour.tiletray.engine.TrayRules;
import parlour.tiletray.render.TrayRenderer;

/** Pick free tiles off a layered heap and match them in threes, before a tray of seven fills. */
@Component
public final class TileTray implements GameModule<Table> {
  /**
   * Levels and special tiles were added beside the first rules, which are played and saved as ever.
   */
  private static final int RULES = 1;

  @Override
  public GameInfo info() {
    return new GameInfo("tiletray", RULES, Modes.all())
        .withFeatured(Modes.JOURNEY)
        .with(Modes.daily());
  }

  @Override
  public Engine<Table> engine() {
    return new TrayRules();
  }

  @Override
  public Renderer<Table> renderer() {
    return new TrayRenderer();
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  @Override
  public Optional<Advisor<Table>> advisor() {
    return Optional.of(new TraySolver());
  }

  @Override
  public Optional<Notation<Table>> notation() {
    return Optional.of(new TrayNotation());
  }

  @Override
  public Optional<PackReader<Table>> packReader() {
    return Optional.of(new LayoutPackReader());
  }
}
