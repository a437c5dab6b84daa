package parlour.host.runtime;

import java.util.Objects;
import java.util.Optional;
import parlour.api.Advisor;
import parlour.api.Engine;
import parlour.api.GameModule;
import parlour.api.Notation;
import parlour.api.Renderer;

/**
 * A game's code. Call it within {@link Game#call}, and hold neither it nor its states past the
 * game's revision, since they keep its class loader alive.
 */
public record GameCode<S>(
    GameModule<S> module,
    Engine<S> engine,
    Renderer<S> renderer,
    Optional<Notation<S>> notation,
    StateCodec<S> codec) {

  static <S> GameCode<S> of(GameModule<S> module) {
    Engine<S> engine = Objects.requireNonNull(module.engine(), "engine() returned null");
    return new GameCode<>(
        module,
        engine,
        Objects.requireNonNull(module.renderer(), "renderer() returned null"),
        Objects.requireNonNull(module.notation(), "notation() returned null"),
        new StateCodec<>(engine.stateType()));
  }

  /** An advisor for one thread: the game's own, or else the host's, which plays at random. */
  public Advisor<S> newAdvisor(boolean lowerIsBetter) {
    return module.advisor().orElseGet(() -> new PlayoutAdvisor<>(engine, lowerIsBetter));
  }
}
