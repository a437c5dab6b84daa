package parlour.host.art;

import parlour.host.media.colour.Colours;

/**
 * The colours of the shell, each as opaque ARGB.
 *
 * @param background the window behind everything
 * @param panel cards, bars and dialogs
 * @param text words on the background or a panel
 * @param muted words of second rank
 * @param accent primary buttons, focus and selection
 * @param onAccent words on the accent
 * @param outline hairlines
 * @param good success
 * @param bad failure
 */
public record Palette(
    int background,
    int panel,
    int text,
    int muted,
    int accent,
    int onAccent,
    int outline,
    int good,
    int bad) {
  /** The colours of a theme that names none. */
  public static final Palette PLAIN =
      new Palette(
          0xFFF3F0EA,
          0xFFFFFFFF,
          0xFF2A2833,
          0xFF615E6B,
          0xFF3558C7,
          0xFFFFFFFF,
          0xFFDAD5CB,
          0xFF23702F,
          0xFFB92532);

  /** Whether light words suit the background better than dark ones. */
  public boolean isDark() {
    return Colours.isDark(background);
  }

  /** A colour as {@code #RRGGBB}, for a stylesheet. */
  public static String css(int colour) {
    return Colours.hex(colour);
  }
}
