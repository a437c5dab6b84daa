package parlour.host.art.script;

/** How an effect's progress follows its time. */
public enum Easing {
  LINEAR,
  IN,
  OUT,
  IN_OUT,
  BACK,
  BOUNCE;

  private static final double OVERSHOOT = 1.7;
  private static final double LANDING = 0.62;
  private static final double SECOND_LANDING = 0.87;

  /** The progress when this share of the time is over: 0 at the start, and 1 at the end. */
  public double at(double time) {
    if (time <= 0 || time >= 1) {
      return time <= 0 ? 0 : 1;
    }
    double left = 1 - time;
    return switch (this) {
      case LINEAR -> time;
      case IN -> time * time;
      case OUT -> 1 - left * left;
      case IN_OUT -> time * time * (3 - 2 * time);
      case BACK -> 1 - left * left * ((OVERSHOOT + 1) * left - OVERSHOOT);
      case BOUNCE -> bounce(time);
    };
  }

  // Two low hops: the textbook curve rebounds by a quarter of the way, which looks like rubber.
  private static double bounce(double time) {
    if (time < LANDING) {
      return IN.at(time / LANDING);
    }
    return time < SECOND_LANDING
        ? hop(time, LANDING, SECOND_LANDING, 0.07)
        : hop(time, SECOND_LANDING, 1, 0.018);
  }

  private static double hop(double time, double start, double end, double height) {
    double share = (time - start) / (end - start);
    return 1 - 4 * height * share * (1 - share);
  }
}
