package parlour.host.runtime.local;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import parlour.api.Advisor;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.GameModule;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.PackReader;
import parlour.api.Previewer;
import parlour.api.Renderer;
import parlour.api.SolutionNotation;
import parlour.api.Solver;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.GameDescription;
import parlour.host.runtime.RefusedByGameException;
import parlour.host.runtime.ReplyLimits;

/**
 * A game's live objects. Call them within {@link GameCallExecutor#call}, and hold neither them nor
 * their states past the game's revision, since they keep its class loader alive.
 */
public record GameCode<S>(
    GameModule<S> module,
    Engine<S> engine,
    Renderer<S> renderer,
    Optional<Notation<S>> notation,
    Optional<Previewer<S>> previewer,
    Optional<PackReader<S>> packReader,
    Optional<SolutionNotation<S>> solutionNotation,
    StateCodec<S> codec,
    MessageBundle texts) {

  static <S> GameCode<S> of(GameModule<S> module) {
    Engine<S> engine = requireNonNull(module.engine(), "engine() returned null");
    return new GameCode<>(
        module,
        engine,
        requireNonNull(module.renderer(), "renderer() returned null"),
        requireNonNull(module.notation(), "notation() returned null"),
        requireNonNull(module.previewer(), "previewer() returned null"),
        requireNonNull(module.packReader(), "packReader() returned null"),
        requireNonNull(module.solutionNotation(), "solutionNotation() returned null"),
        new StateCodec<>(engine.stateType()),
        MessageBundle.copiedFrom(module.getClass()));
  }

  /**
   * The state that a deal starts in.
   *
   * @throws RefusedByGameException with the game's reason
   */
  public S deal(DealSpec spec) {
    Dice dice = Dice.forDeal(spec.seed());
    if (spec.position().isPresent()) {
      return accepted(offered(notation, "no-notation").read(spec.position().get(), spec.setup()));
    } else if (spec.level().isPresent()) {
      return accepted(offered(packReader, "no-packs").deal(spec.level().get(), spec.setup(), dice));
    }
    return accepted(engine.deal(spec.setup(), dice));
  }

  /** An advisor for one thread: the game's own, or else the host's, which plays at random. */
  public Advisor<S> newAdvisor(boolean lowerIsBetter) {
    return module.advisor().orElseGet(() -> new PlayoutAdvisor<>(engine, lowerIsBetter));
  }

  GameDescription describe() {
    return new GameDescription(
        requireNonNull(module.info(), "info() returned null"),
        requireNonNull(module.animations(), "animations() returned null"),
        module.getClass().getName().replace('.', '/').replaceFirst("[^/]*$", ""),
        module.advisor().orElse(null) instanceof Solver,
        notation.isPresent(),
        previewer.isPresent(),
        solutionNotation.isPresent(),
        packReader.map(
            reader ->
                new GameDescription.PackFormat(reader.mode(), List.copyOf(reader.extensions()))));
  }

  <T> T accepted(Outcome<T> outcome) {
    if (outcome instanceof Outcome.Refused<T> refused) {
      throw new RefusedByGameException(texts, new ReplyLimits().check(refused.reason()));
    }
    return requireNonNull(outcome.state(), "the outcome holds null");
  }

  private <T> T offered(Optional<T> part, String key) {
    return part.orElseThrow(() -> GameCallExecutor.TEXTS.error(key, texts.message("name")));
  }
}
