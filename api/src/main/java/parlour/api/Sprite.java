package parlour.api;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * One thing on the board.
 *
 * <pre>{@code
 * Sprite.of("piece-" + piece.id(), Box.of(cell).inset(0.05), Look.piece(piece.kind()))
 *     .withDepth(2)
 *     .withSpot(cell)
 *     .withName(Text.plain(Look.piece(piece.kind())))
 * }</pre>
 *
 * @param key unique in its scene, and the same for the same thing in the next one
 * @param box where it is, in board units
 * @param look what it is, for the theme to paint
 * @param depth a sprite with a greater depth is drawn over it
 * @param shades what is special about it
 * @param spot the spot that a click on it names; a click hits the topmost sprite that has one
 * @param name what a screen reader calls it; scenery needs none
 * @param tag picks its animation script; the empty string for the script of all sprites
 */
public record Sprite(
    String key,
    Box box,
    Look look,
    int depth,
    Set<Shade> shades,
    Optional<Spot> spot,
    Optional<Text> name,
    String tag) {
  public Sprite {
    shades = Set.copyOf(shades);
  }

  /** Scenery at depth 0. */
  public static Sprite of(String key, Box box, Look look) {
    return new Sprite(key, box, look, 0, Set.of(), Optional.empty(), Optional.empty(), "");
  }

  /** A copy at another depth. */
  public Sprite withDepth(int depth) {
    return new Sprite(key, box, look, depth, shades, spot, name, tag);
  }

  /** A copy that can be clicked, and reached by the keyboard's cursor. */
  public Sprite withSpot(Spot spot) {
    return new Sprite(key, box, look, depth, shades, Optional.of(spot), name, tag);
  }

  /** A copy with a name for screen readers. The host adds the spot. */
  public Sprite withName(Text name) {
    return new Sprite(key, box, look, depth, shades, spot, Optional.of(name), tag);
  }

  /** A copy that the animation scripts for {@code tag} apply to. */
  public Sprite withTag(String tag) {
    return new Sprite(key, box, look, depth, shades, spot, name, tag);
  }

  /** A copy with one more shade. */
  public Sprite with(Shade shade) {
    Set<Shade> more = EnumSet.of(shade);
    more.addAll(shades);
    return new Sprite(key, box, look, depth, more, spot, name, tag);
  }
}
