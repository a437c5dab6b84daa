package parlour.host.art.lamps;

import java.util.List;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;

/** A game with art and texts, and nothing to play. */
public final class Lamps implements GameModule<Lamps.Dark>, Engine<Lamps.Dark> {
  @Override
  public GameInfo info() {
    return GameInfo.of("lamps", 1, Mode.of("classic", Gesture.TAP));
  }

  @Override
  public Engine<Dark> engine() {
    return this;
  }

  @Override
  public Renderer<Dark> renderer() {
    return state -> new Scene(1, 1, List.of());
  }

  @Override
  public Class<Dark> stateType() {
    return Dark.class;
  }

  @Override
  public Outcome<Dark> deal(Setup setup, Dice dice) {
    return Outcome.of(new Dark());
  }

  @Override
  public List<Move> moves(Dark state) {
    return List.of();
  }

  @Override
  public Outcome<Dark> play(Dark state, Move move, Turn<Dark> turn) {
    return Outcome.of(state);
  }

  @Override
  public Standing standing(Dark state) {
    return Standing.of(Status.PLAYING, 0);
  }

  /** Its one state. */
  public record Dark() {}
}
