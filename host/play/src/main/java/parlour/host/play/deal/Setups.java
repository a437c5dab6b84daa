package parlour.host.play.deal;

import java.util.Map;
import java.util.TreeMap;
import parlour.api.Mode;
import parlour.api.Setup;

/** Compares setups that were made for different versions of a mode. */
public final class Setups {
  private Setups() {}

  /** The setup with a default for each option of the mode that it lacks. */
  public static Setup completed(Mode mode, Setup setup) {
    Map<String, String> options = new TreeMap<>(mode.defaults().options());
    options.putAll(setup.options());
    return new Setup(mode.id(), options);
  }

  /**
   * The one setup that stands for all that share records with this one: it is complete, and each
   * option that the window has a default of its own for is at that default.
   */
  public static Setup forRecords(Mode mode, Setup setup) {
    Setup defaults = mode.defaults();
    Map<String, String> options = new TreeMap<>(defaults.options());
    options.putAll(setup.options());
    mode.windowDefaults()
        .options()
        .forEach(
            (option, value) -> {
              if (!value.equals(defaults.choice(option))) {
                options.put(option, value);
              }
            });
    return new Setup(mode.id(), options);
  }
}
