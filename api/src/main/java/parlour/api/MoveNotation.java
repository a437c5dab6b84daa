package parlour.api;

import java.util.Locale;

/** Reads moves as {@link Move}'s records write them. */
final class MoveNotation {
  private MoveNotation() {}

  static Move read(String text) {
    String[] parts = text.strip().toLowerCase(Locale.ROOT).split("\\s*:\\s*", -1);
    return switch (parts[0] + "/" + (parts.length - 1)) {
      case "tap/1" -> new Move.Tap(Spot.parse(parts[1]));
      case "mark/1" -> new Move.Mark(Spot.parse(parts[1]));
      case "swap/2" -> new Move.Swap(Spot.parse(parts[1]), Spot.parse(parts[2]));
      case "drag/2" -> new Move.Drag(Spot.parse(parts[1]), Spot.parse(parts[2]));
      case "slide/1" -> new Move.Slide(direction(parts[1]));
      case "use/1" -> new Move.Use(parts[1]);
      case "tick/0" -> Move.TICK;
      default ->
          throw new IllegalArgumentException(
              "\""
                  + text.strip()
                  + "\" is not a move: write tap:SPOT, mark:SPOT, swap:SPOT:SPOT, drag:FROM:TO,"
                  + " slide:DIRECTION, use:ACTION or tick");
    };
  }

  private static Direction direction(String name) {
    for (Direction direction : Direction.values()) {
      if (direction.name().equalsIgnoreCase(name)) {
        return direction;
      }
    }
    throw new IllegalArgumentException(
        "\"" + name + "\" is not a direction: write left, right, up or down");
  }
}
