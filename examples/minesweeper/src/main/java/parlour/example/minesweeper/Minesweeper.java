package parlour.example.minesweeper;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advisor;
import parlour.api.Animations;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Renderer;

/** Minesweeper: open every cell that holds no mine. */
@Component
public final class Minesweeper implements GameModule<Field> {
  @Override
  public GameInfo info() {
    return GameInfo.of(
        "minesweeper",
        1,
        Mode.of("classic", Gesture.TAP, Gesture.MARK)
            .with(Option.choice("field", List.of("small", "medium", "large"), "small"))
            .withTimeAsResult()
            .withoutUndo()); // A loss shows the mines, and undo could not hide them again.
  }

  @Override
  public Engine<Field> engine() {
    return new Rules();
  }

  @Override
  public Renderer<Field> renderer() {
    return new FieldRenderer();
  }

  @Override
  public Animations animations() {
    return Animations.from("animations.json");
  }

  /** The host's playouts would see the mines, so this game brings its own advisor. */
  @Override
  public Optional<Advisor<Field>> advisor() {
    return Optional.of((field, budget) -> new Sapper(field).advise());
  }
}
