package parlour.host.art;

import java.util.Map;
import parlour.api.Scene;
import parlour.host.art.paint.StackedShadows;

/**
 * How dark a sprite's shadow is. Shadows are part of each picture, so those of a pile would add up
 * to black unless the upper sprites cast less.
 */
public enum ShadowStrength {
  FULL(1),
  FAINT(0.35),
  NONE(0);

  private final double strength;

  ShadowStrength(double strength) {
    this.strength = strength;
  }

  /** The shadow of each sprite, by its key. */
  public static Map<String, ShadowStrength> of(Scene scene) {
    return StackedShadows.of(scene);
  }

  /** The share of a full shadow's opacity. */
  public double strength() {
    return strength;
  }
}
