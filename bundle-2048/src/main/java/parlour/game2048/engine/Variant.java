package parlour.game2048.engine;

import java.util.List;
import java.util.Locale;
import parlour.api.Action;
import parlour.api.Gesture;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;

/** The modes, and the numbers in which they differ. */
public enum Variant {
  CLASSIC(2048),
  ORE(32768),
  SPRINT(512);

  static final int SMALLEST = 3;
  static final int LARGEST = 8;
  static final int USUAL_SIZE = 4;
  static final String SIZE = "size";
  static final String FIT_GOAL = "fit-goal";
  static final Action CONTINUE = Action.onResultCard("continue");

  private static final Look ORE_ICON = Look.piece(4);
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
    Mode mode = Mode.of(name().toLowerCase(Locale.ROOT), Gesture.SLIDE);
    return switch (this) {
      case CLASSIC -> openEnded(mode);
      case ORE -> openEnded(mode).withScoreIcon(ORE_ICON);
      case SPRINT -> mode.withLowerBetter();
    };
  }

  /** The tile that wins, unless the goal is fitted to a small board. */
  long goal() {
    return goal;
  }

  /** A goal that good play reaches on a board of this size. */
  long goalFor(int size) {
    if (this != ORE) {
      return size == SMALLEST ? 256 : goal;
    }
    return switch (size) {
      case 3 -> 128;
      case 4 -> 2048;
      case 5 -> 8192;
      default -> goal;
    };
  }

  /** The values of a new tile. Each entry is equally likely, so a common value repeats. */
  public List<Integer> spawns() {
    return this == ORE ? EVEN_ODDS : MOSTLY_TWOS;
  }

  private static Mode openEnded(Mode mode) {
    return mode.with(Option.range(SIZE, SMALLEST, LARGEST, USUAL_SIZE))
        .with(Option.toggle(FIT_GOAL, false))
        .withWindowDefault(FIT_GOAL, true)
        .with(CONTINUE);
  }
}
