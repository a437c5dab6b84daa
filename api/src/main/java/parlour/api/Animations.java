package parlour.api;

import java.util.Optional;

/**
 * Where a game's animation scripts are. Whatever they leave out, the standard scripts supply.
 *
 * @param resource a JSON file beside the component's class, or empty for the standard scripts alone
 */
public record Animations(Optional<String> resource) {
  /** Sprites glide when they move, pop when they change, and fade in and out. */
  public static final Animations STANDARD = new Animations(Optional.empty());

  /** The scripts in {@code resource}, by custom {@code animations.json}. */
  public static Animations from(String resource) {
    return new Animations(Optional.of(resource));
  }
}
