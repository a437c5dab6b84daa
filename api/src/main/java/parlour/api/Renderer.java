package parlour.api;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Describes a state as sprites. A pure function; the host and the theme do the painting.
 *
 * @param <S> the game's state
 */
@ConsumerType
@FunctionalInterface
public interface Renderer<S> {
  /** Describes a position or a {@linkplain Turn#beat beat}. */
  Scene draw(S state);
}
