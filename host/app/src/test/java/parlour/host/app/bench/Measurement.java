package parlour.host.app.bench;

import java.util.List;
import java.util.Locale;

/** One measurement, printed as a row with what it is held against. */
record Measurement(String what, double value, String unit) {
  static void heading() {
    System.out.printf(
        "Java %s, %s, %d cores%n%n",
        Runtime.version(),
        System.getProperty("os.name"),
        Runtime.getRuntime().availableProcessors());
  }

  /** The value that this share of the samples does not exceed. */
  static double quantile(List<Double> samples, double share) {
    return samples.stream().sorted().toList().get((int) Math.ceil(share * samples.size()) - 1);
  }

  static double millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e6;
  }

  Measurement report() {
    return print("", "");
  }

  Measurement atMost(double limit) {
    return print("at most " + show(limit), verdict(value <= limit));
  }

  Measurement atLeast(double limit) {
    return print("at least " + show(limit), verdict(value >= limit));
  }

  Measurement atMost(double factor, Measurement baseline) {
    return print(
        against(baseline) + ", at most " + factor, verdict(value <= factor * baseline.value));
  }

  Measurement atLeast(double factor, Measurement baseline) {
    return print(
        against(baseline) + ", at least " + factor, verdict(value >= factor * baseline.value));
  }

  private String against(Measurement baseline) {
    return String.format(
        Locale.ROOT, "%.2f times %s", value / baseline.value, show(baseline.value));
  }

  private Measurement print(String target, String verdict) {
    System.out.printf("%-58s %18s   %-52s %s%n", what, show(value), target, verdict);
    return this;
  }

  private String show(double number) {
    boolean whole = Math.abs(number) >= 100 || number == Math.rint(number);
    return String.format(Locale.ROOT, whole ? "%,.0f %s" : "%.1f %s", number, unit).strip();
  }

  private static String verdict(boolean met) {
    return met ? "met" : "MISSED";
  }
}
