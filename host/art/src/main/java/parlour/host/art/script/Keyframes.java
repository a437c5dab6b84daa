package parlour.host.art.script;

import java.util.List;

/**
 * Values spread evenly over an effect's time.
 *
 * @param values at least one
 */
public record Keyframes(List<Double> values) {
  public Keyframes {
    values = List.copyOf(values);
  }

  /** The value at this progress. Past 1 the last stretch runs on, so that an easing overshoots. */
  public double at(double progress) {
    int last = values.size() - 1;
    if (last == 0) {
      return values.get(0);
    }
    double place = progress * last;
    int before = Math.max(0, Math.min(last - 1, (int) place));
    return values.get(before) + (values.get(before + 1) - values.get(before)) * (place - before);
  }
}
