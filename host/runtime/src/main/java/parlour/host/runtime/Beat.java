package parlour.host.runtime;

import java.util.Optional;
import parlour.api.Scene;
import parlour.api.Standing;

/**
 * A picture to animate to.
 *
 * @param cue names the animation script
 * @param standing the score and counters at that moment, in a mode that has counters on beats
 */
public record Beat(String cue, Scene scene, Optional<Standing> standing) {
  /** A picture that changes no counter. */
  public Beat(String cue, Scene scene) {
    this(cue, scene, Optional.empty());
  }
}
