package parlour.tiletray.engine;

import java.util.List;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;

/** The ways to play. They share their rules and differ in layout. */
public final class Modes {
  private static final String JOURNEY = "journey";
  private static final String PROVEN = "proven";
  private static final int LEVELS = 30;

  private Modes() {}

  /** Classic, journey and summit. */
  public static List<Mode> all() {
    return List.of(mode("classic"), mode(JOURNEY).withLevels(LEVELS), mode("summit"));
  }

  static boolean isProven(Setup setup) {
    return setup.isOn(PROVEN);
  }

  /** The name of the layout's file, such as {@code summit} or {@code journey-07}. */
  static String layoutName(Setup setup) {
    if (!setup.mode().equals(JOURNEY)) {
      return setup.mode();
    }
    return JOURNEY + (setup.level() < 10 ? "-0" : "-") + setup.level();
  }

  private static Mode mode(String id) {
    return Mode.of(id, Gesture.TAP)
        .with(Option.toggle(PROVEN, true))
        .with(Prop.SET_ASIDE.action())
        .with(Prop.SHUFFLE.action());
  }
}
