package parlour.api;

/**
 * The role that a sprite plays. A game names roles and never colours, so that every theme fits
 * every game.
 *
 * <pre>{@code
 * Look.piece(2)                                        // a cherry, a gem or a pig
 * Look.rank(10).with(Look.label(Text.plain(2048)))     // a numbered tile
 * Surface.TILE.with(Look.piece(2), Box.UNIT.inset(0.1))
 * }</pre>
 *
 * <p>The host paints a look from the first of these that has it: the theme's entry for this game,
 * the theme's role, the game's own art, a shape of its own. Nothing is ever invisible.
 */
public sealed interface Look
    permits Surface, Look.Piece, Look.Rank, Look.Art, Look.Label, Look.Stack {
  /**
   * A kind of piece, from 0. Kinds differ in shape as well as colour, the first eight most of all.
   * It keeps its proportions, centred in its box.
   */
  static Look piece(int kind) {
    return new Piece(kind);
  }

  /** A tile from an ordered ramp, from 0 for the humblest, with no highest. It fills its box. */
  static Look rank(int step) {
    return new Rank(step);
  }

  /**
   * The game's own picture {@code art/NAME.svg} or {@code .png}, which a theme may replace. It
   * keeps its proportions, unless it is an SVG with {@code preserveAspectRatio="none"}. In an SVG,
   * {@code currentColor} is the theme's accent.
   */
  static Look art(String name) {
    return new Art(name);
  }

  /**
   * One line of text, sized to its box, in an ink that shows on the look under it. With none under
   * it, as for floating points, it is outlined so that it shows on anything.
   */
  static Look label(Text text) {
    return new Label(text);
  }

  /** This look with another over the whole of it. */
  default Look with(Look top) {
    return with(top, Box.UNIT);
  }

  /** This look with another over a part of it, given within {@link Box#UNIT}. */
  default Look with(Look top, Box part) {
    return new Stack(this, top, part);
  }

  /** See {@link Look#piece}. */
  record Piece(int kind) implements Look {
    public Piece {
      if (kind < 0) {
        throw new IllegalArgumentException("Kinds of piece start at 0, not " + kind);
      }
    }
  }

  /** See {@link Look#rank}. */
  record Rank(int step) implements Look {
    public Rank {
      if (step < 0) {
        throw new IllegalArgumentException("Ranks start at 0, not " + step);
      }
    }
  }

  /** See {@link Look#art}. */
  record Art(String name) implements Look {
    public Art {
      Ids.require("a picture", name);
    }
  }

  /** See {@link Look#label}. */
  record Label(Text text) implements Look {}

  /** See {@link Look#with(Look, Box)}. */
  record Stack(Look base, Look top, Box part) implements Look {}
}
