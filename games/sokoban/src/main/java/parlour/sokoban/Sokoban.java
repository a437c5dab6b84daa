package parlour.sokoban;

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
import parlour.api.SolutionNotation;

/** Push every box onto a goal. */
@Component
public final class Sokoban implements GameModule<Warehouse> {
  @Override
  public GameInfo info() {
    return GameInfo.of("sokoban", 1, Modes.levels(), Modes.random()).with(Modes.daily());
  }

  @Override
  public Engine<Warehouse> engine() {
    return new Rules();
  }

  @Override
  public Renderer<Warehouse> renderer() {
    return new WarehouseRenderer();
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  @Override
  public Optional<Advisor<Warehouse>> advisor() {
    return Optional.of(new PushSolver());
  }

  @Override
  public Optional<Notation<Warehouse>> notation() {
    return Optional.of(new Xsb());
  }

  @Override
  public Optional<PackReader<Warehouse>> packReader() {
    return Optional.of(new CollectionReader());
  }

  @Override
  public Optional<SolutionNotation<Warehouse>> solutionNotation() {
    return Optional.of(new Lurd());
  }
}
