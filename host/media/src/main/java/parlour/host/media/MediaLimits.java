package parlour.host.media;

/** The most that a picture file may hold, set well above real use. */
public final class MediaLimits {
  /** Megabytes in one SVG file, unpacked. */
  public static final int SVG_MB = 8;

  /** Levels of elements within elements in an SVG file. */
  public static final int SVG_DEPTH = 64;

  /** Millions of pixels in one picture. */
  public static final int MEGAPIXELS = 120;

  private MediaLimits() {}
}
