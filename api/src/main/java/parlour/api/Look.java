package parlour.api;

import java.util.List;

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
 * the theme's role, the game's own art, a shape of its own. Nothing is invisible unless the game
 * {@linkplain #invisible asks}.
 */
public sealed interface Look
    permits Surface,
        Look.Piece,
        Look.Rank,
        Look.Art,
        Look.Label,
        Look.Stack,
        Look.Fill,
        Look.Line,
        Look.ShapedBoard,
        Look.Invisible {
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

  /**
   * A {@linkplain #label(Text) label} in an ink, made lighter or darker where it would not show.
   */
  static Look label(Text text, Ink ink) {
    return new Label(text, ink);
  }

  /**
   * A flat block of colour that fills its box, such as a rule of a grid. Laid on another look it
   * has the theme's round corners, and so colours a tile.
   */
  static Look fill(Ink ink) {
    return new Fill(ink);
  }

  /**
   * A flat line with round ends that fills its box; a square box makes it a dot. See {@link
   * Sprite#line}.
   */
  static Look line(Ink ink) {
    return new Line(ink);
  }

  /**
   * {@link Surface#BOARD} in the shape of these boxes taken together, with one rim around them all.
   *
   * @param parts at least one, each given within {@link Box#UNIT}
   */
  static Look board(List<Box> parts) {
    return new ShapedBoard(parts);
  }

  /** Nothing to see. With a spot it is a place to click, to aim at or to drop on. */
  static Look invisible() {
    return new Invisible();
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
  record Label(Text text, Ink ink) implements Look {
    /** A label in the plain ink. */
    public Label(Text text) {
      this(text, Ink.PLAIN);
    }
  }

  /** See {@link Look#fill}. */
  record Fill(Ink ink) implements Look {}

  /** See {@link Look#line}. */
  record Line(Ink ink) implements Look {}

  /** See {@link Look#board}. */
  record ShapedBoard(List<Box> parts) implements Look {
    public ShapedBoard {
      if (parts.isEmpty()) {
        throw new IllegalArgumentException("A shaped board needs at least one part");
      }
      parts = List.copyOf(parts);
    }
  }

  /** See {@link Look#invisible}. */
  record Invisible() implements Look {}

  /** See {@link Look#with(Look, Box)}. */
  record Stack(Look base, Look top, Box part) implements Look {}
}
