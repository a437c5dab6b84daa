package parlour.game2048.engine;

import java.util.List;
import java.util.Locale;
import parlour.api.Action;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;

/** The two modes, and the numbers in which they differ. */
public enum Variant {
  CLASSIC(2048),
  ORE(32768);

  static final int SMALLEST = 3;
  static final int LARGEST = 8;
  static final String SIZE = "size";
  static final Action CONTINUE = Action.onResultCard("continue");

  private static final List<Integer> MOSTLY_TWOS = List.of(2, 2, 2, 2, 2, 2, 2, 2, 2, 4);
  private static final List<Integer> EVEN_ODDS = List.of(2, 4, 8);

  private final long goal;

  Variant(long goal) {
    this.goal = goal;
  }

  static Variant of(Setup setup) {
    return valueOf(setup.mode().toUpperCase(Locale.ROOT));
  }

  /** How the host offers it. */
  public Mode mode() {
    Mode mode =
        Mode.of(name().toLowerCase(Locale.ROOT), Gesture.SLIDE)
            .with(Option.range(SIZE, SMALLEST, LARGEST, 4));
    return goesOnAfterWin() ? mode.with(CONTINUE) : mode;
  }

  /** The tile that wins. */
  public long goal() {
    return goal;
  }

  /** The values of a new tile. Each entry is equally likely, so a common value repeats. */
  public List<Integer> spawns() {
    return this == CLASSIC ? MOSTLY_TWOS : EVEN_ODDS;
  }

  boolean goesOnAfterWin() {
    return this == CLASSIC;
  }
}
