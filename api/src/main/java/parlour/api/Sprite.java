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
 * @param parent see {@link #withParent}
 * @param rotation degrees clockwise about the centre of its box
 */
public record Sprite(
    String key,
    Box box,
    Look look,
    int depth,
    Set<Shade> shades,
    Optional<Spot> spot,
    Optional<Text> name,
    String tag,
    Optional<String> parent,
    double rotation) {
  public Sprite {
    if (!Double.isFinite(rotation)) {
      throw new IllegalArgumentException("Sprite " + key + " cannot be turned by " + rotation);
    }
    shades = Set.copyOf(shades);
  }

  /** An upright sprite with no parent. */
  public Sprite(
      String key,
      Box box,
      Look look,
      int depth,
      Set<Shade> shades,
      Optional<Spot> spot,
      Optional<Text> name,
      String tag) {
    this(key, box, look, depth, shades, spot, name, tag, Optional.empty(), 0);
  }

  /** Scenery at depth 0. */
  public static Sprite of(String key, Box box, Look look) {
    return new Sprite(key, box, look, 0, Set.of(), Optional.empty(), Optional.empty(), "");
  }

  /** Scenery at depth 0: a {@linkplain Look#line line} from the centre of one box to another's. */
  public static Sprite line(String key, Box from, Box to, double thickness, Ink ink) {
    double right = to.centreX() - from.centreX();
    double down = to.centreY() - from.centreY();
    // StrictMath, so that a scene is the same on every machine.
    double length = StrictMath.hypot(right, down) + thickness;
    Box box = Box.around(from.centreX() + right / 2, from.centreY() + down / 2, length, thickness);
    return of(key, box, Look.line(ink)).withRotation(Math.toDegrees(StrictMath.atan2(down, right)));
  }

  /** A copy at another depth. */
  public Sprite withDepth(int depth) {
    return new Sprite(key, box, look, depth, shades, spot, name, tag, parent, rotation);
  }

  /** A copy that can be clicked, and reached by the keyboard's cursor. */
  public Sprite withSpot(Spot spot) {
    return new Sprite(
        key, box, look, depth, shades, Optional.of(spot), name, tag, parent, rotation);
  }

  /** A copy with a name for screen readers. The host adds the spot. */
  public Sprite withName(Text name) {
    return new Sprite(
        key, box, look, depth, shades, spot, Optional.of(name), tag, parent, rotation);
  }

  /** A copy that the animation scripts for {@code tag} apply to. */
  public Sprite withTag(String tag) {
    return new Sprite(key, box, look, depth, shades, spot, name, tag, parent, rotation);
  }

  /**
   * A copy that is carried along when the sprite with this key is dragged, as a card is by the one
   * that it lies on. Its box stays in board units, and it keeps its own depth and rotation.
   */
  public Sprite withParent(String key) {
    return new Sprite(
        this.key, box, look, depth, shades, spot, name, tag, Optional.of(key), rotation);
  }

  /** A copy that is turned clockwise about its centre. A change is animated the short way round. */
  public Sprite withRotation(double degrees) {
    return new Sprite(key, box, look, depth, shades, spot, name, tag, parent, degrees);
  }

  /** A copy with one more shade. */
  public Sprite with(Shade shade) {
    Set<Shade> more = EnumSet.of(shade);
    more.addAll(shades);
    return new Sprite(key, box, look, depth, more, spot, name, tag, parent, rotation);
  }
}
