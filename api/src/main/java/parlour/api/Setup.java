package parlour.api;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The mode and options that a game is dealt with. In a test, start from {@link Mode#defaults()}:
 *
 * <pre>{@code
 * engine.deal(classic.defaults().with("size", 5), Dice.forDeal(7));
 * }</pre>
 *
 * <p>Reading an option that the mode does not declare throws {@link IllegalArgumentException}.
 *
 * @param mode the mode's id
 * @param options each option's value as text, sorted by id
 */
public record Setup(String mode, Map<String, String> options) {
  public Setup {
    options = Collections.unmodifiableMap(new TreeMap<>(options));
  }

  /** The value of an {@link Option#range}. */
  public int number(String option) {
    return Integer.parseInt(choice(option));
  }

  /** The value of an {@link Option#toggle}. */
  public boolean isOn(String option) {
    return Boolean.parseBoolean(choice(option));
  }

  /** The value of an {@link Option#choice}. */
  public String choice(String option) {
    String value = options.get(option);
    if (value == null) {
      throw new IllegalArgumentException("Mode " + mode + " declares no option " + option);
    }
    return value;
  }

  /** The level, from 1, in a mode {@linkplain Mode#withLevels with levels}. */
  public int level() {
    return number(Mode.LEVEL);
  }

  /** A copy with one option set to a number, boolean or choice. */
  public Setup with(String option, Object value) {
    Map<String, String> changed = new TreeMap<>(options);
    changed.put(option, value.toString());
    return new Setup(mode, changed);
  }
}
