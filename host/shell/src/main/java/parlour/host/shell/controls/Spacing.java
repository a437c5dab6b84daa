package parlour.host.shell.controls;

/** The spacing scale, in pixels at 100%. The stylesheet uses the same steps. */
public final class Spacing {
  public static final double TINY = 4;
  public static final double SMALL = 8;
  public static final double MEDIUM = 16;
  public static final double LARGE = 24;

  private Spacing() {}
}
