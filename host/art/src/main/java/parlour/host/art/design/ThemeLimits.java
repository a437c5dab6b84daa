package parlour.host.art.design;

/** The most that a theme may hold, set well above real use. */
public final class ThemeLimits {
  /** Files in a theme, or in a folder or zip of pictures. */
  public static final int FILES = 5000;

  /** Megabytes in one file. */
  public static final int FILE_MB = 64;

  /** Megabytes in a theme, unpacked. */
  public static final int THEME_MB = 256;

  /** Megabytes in a zip of pictures, unpacked. */
  public static final int ZIP_MB = 2048;

  /** Entries in a list of pieces or ranks. */
  public static final int ENTRIES = 256;

  /** Characters in a name or a description. */
  public static final int TEXT = 200;

  private ThemeLimits() {}
}
