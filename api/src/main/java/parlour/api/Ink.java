package parlour.api;

/**
 * The role of a colour, for a label, a line or a fill. The theme picks the colour, and the host
 * keeps a label legible on the look under it. Let no meaning rest on the ink alone.
 *
 * <pre>{@code
 * Look.label(Text.plain("Q"), Ink.RED)
 * Look.label(Text.plain(mines), Ink.series(mines - 1))
 * }</pre>
 */
public enum Ink {
  /** Ordinary text and strong rules; the black suits. */
  PLAIN,
  /** What matters less: pencil marks, clues that are met, thin rules. */
  FAINT,
  /** The theme's accent: what the player has entered. */
  ACCENT,
  /** The red suits. Red in every theme. */
  RED,
  /** Right. */
  GOOD,
  /** Nearly right. */
  NEAR,
  /** Wrong. */
  BAD,
  /** The first of a {@linkplain #series series}. */
  SERIES_0,
  SERIES_1,
  SERIES_2,
  SERIES_3,
  SERIES_4,
  SERIES_5,
  SERIES_6,
  SERIES_7;

  private static final int SERIES_LENGTH = 8;

  /**
   * One of eight colours that are told apart, from 0 and then round again. Where a theme's pieces
   * have colours, it is that of {@link Look#piece} of the same number, darkened if a line needs it.
   */
  public static Ink series(int number) {
    return valueOf("SERIES_" + Math.floorMod(number, SERIES_LENGTH));
  }
}
