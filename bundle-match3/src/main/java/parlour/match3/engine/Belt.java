package parlour.match3.engine;

import java.util.Arrays;
import parlour.api.Direction;

/** The way that a cell's conveyor belt runs. */
public enum Belt {
  NONE(""),
  LEFT("<"),
  RIGHT(">"),
  UP("n"),
  DOWN("v");

  private final String mark;

  Belt(String mark) {
    this.mark = mark;
  }

  static Belt withMark(char mark) {
    return Arrays.stream(values())
        .filter(belt -> belt.mark.indexOf(mark) == 0)
        .findAny()
        .orElseThrow();
  }

  /** Its mark in a {@link Diagram}. */
  String mark() {
    return mark;
  }

  /** The way that it carries pieces. */
  public Direction direction() {
    return switch (this) {
      case LEFT -> Direction.LEFT;
      case RIGHT -> Direction.RIGHT;
      case UP -> Direction.UP;
      case DOWN -> Direction.DOWN;
      case NONE -> throw new IllegalStateException("There is no belt here");
    };
  }
}
