package parlour.api;

import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A game, offered to the host as a Declarative Services component.
 *
 * <pre>{@code
 * @Component
 * public final class LightsOut implements GameModule<Lamps> {
 *   public GameInfo info() { return GameInfo.of("lights-out", 1, Mode.of("classic", Gesture.TAP)); }
 *   public Engine<Lamps> engine() { return new LampRules(); }
 *   public Renderer<Lamps> renderer() { return new LampRenderer(); }
 * }
 * }</pre>
 *
 * <p>The host reads these resources from the package of the component's class:
 *
 * <ul>
 *   <li>{@code texts.properties} (English, UTF-8) and translations such as {@code
 *       texts_zh.properties}; {@link GameInfo} lists the keys that the host looks for
 *   <li>{@code art/NAME.svg} or {@code .png} for each {@link Look#art named picture}
 *   <li>the file named by {@link #animations()}
 * </ul>
 *
 * <p>The bundle exports no package, has no activator, and its component is not immediate.
 *
 * @param <S> the game's state; see {@link Engine} for what it may hold
 */
@ConsumerType
public interface GameModule<S> {
  /** The game's id and modes. Called once, when the game is loaded. */
  GameInfo info();

  /** The rules. Called once, when the game is loaded. */
  Engine<S> engine();

  /** What a state looks like. Called once, when the game is loaded. */
  Renderer<S> renderer();

  /** How sprites get from one scene to the next. Called once, when the game is loaded. */
  default Animations animations() {
    return Animations.STANDARD;
  }

  /**
   * Makes an advisor for hints and autoplay. The host calls this for each thread that needs advice,
   * so an advisor may keep scratch memory; making one should be cheap.
   *
   * <p>Without one the host advises by random playouts. Those see the whole state, so a game with
   * secrets brings its own advisor or {@linkplain Mode#withoutHints() turns hints off}.
   */
  default Optional<Advisor<S>> advisor() {
    return Optional.empty();
  }

  /** How a person types a position. Called once, when the game is loaded. */
  default Optional<Notation<S>> notation() {
    return Optional.empty();
  }

  /** What the board shows for a move that is not yet made. Called once, when the game is loaded. */
  default Optional<Previewer<S>> previewer() {
    return Optional.empty();
  }

  /** How players' own files become levels. Called once, when the game is loaded. */
  default Optional<PackReader<S>> packReader() {
    return Optional.empty();
  }

  /** How a person copies and pastes a run of moves. Called once, when the game is loaded. */
  default Optional<SolutionNotation<S>> solutionNotation() {
    return Optional.empty();
  }
}
