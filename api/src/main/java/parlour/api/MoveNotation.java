package parlour.api;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads moves as {@link Move}'s records write them. */
final class MoveNotation {
  private static final int MAX_TYPED = 64;

  private MoveNotation() {}

  static Move read(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    // What is typed may itself hold a colon.
    int limit = lower.stripLeading().startsWith("type") ? 3 : -1;
    List<String> parts = Arrays.stream(lower.split(":", limit)).map(String::strip).toList();
    String kind = parts.get(0);
    if (parts.size() > 1 && (kind.equals("stroke") || kind.equals("mark-stroke"))) {
      List<Spot> path = parts.stream().skip(1).map(Spot::parse).toList();
      return new Move.Stroke(path, kind.equals("mark-stroke"));
    }
    return switch (kind + "/" + (parts.size() - 1)) {
      case "tap/1" -> new Move.Tap(Spot.parse(parts.get(1)));
      case "mark/1" -> new Move.Mark(Spot.parse(parts.get(1)));
      case "swap/2" -> new Move.Swap(Spot.parse(parts.get(1)), Spot.parse(parts.get(2)));
      case "drag/2" -> new Move.Drag(Spot.parse(parts.get(1)), Spot.parse(parts.get(2)));
      case "slide/1" -> new Move.Slide(direction(parts.get(1)));
      case "use/1" -> new Move.Use(parts.get(1));
      case "use/2" -> new Move.UseAt(parts.get(1), Spot.parse(parts.get(2)));
      case "type/2" -> new Move.Type(optionalSpot(parts.get(1)), parts.get(2));
      case "tick/0" -> Move.TICK;
      default ->
          throw new IllegalArgumentException(
              Ids.quote(text.strip()) + " is not a move: write " + formsOf(kind));
    };
  }

  /** The text of a {@link Move.Type} as it is kept. */
  static String typed(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    long length = lower.codePoints().count();
    if (length == 0
        || length > MAX_TYPED
        || !lower.codePoints().allMatch(MoveNotation::isVisible)) {
      throw new IllegalArgumentException(
          Ids.quote(text) + " cannot be typed: write 1 to 64 characters with no space");
    }
    return lower;
  }

  private static String formsOf(String kind) {
    return switch (kind) {
      case "type" -> "type:SPOT:TEXT, or type::TEXT in a game with no cursor";
      case "stroke", "mark-stroke" -> kind + ":SPOT:SPOT, with any number of spots";
      default ->
          "tap:SPOT, mark:SPOT, swap:SPOT:SPOT, drag:FROM:TO, slide:DIRECTION, use:ACTION or tick";
    };
  }

  private static boolean isVisible(int character) {
    return !Character.isSpaceChar(character)
        && !Character.isISOControl(character)
        && Character.getType(character) != Character.SURROGATE;
  }

  private static Optional<Spot> optionalSpot(String text) {
    return text.isEmpty() ? Optional.empty() : Optional.of(Spot.parse(text));
  }

  private static Direction direction(String name) {
    for (Direction direction : Direction.values()) {
      if (direction.name().equalsIgnoreCase(name)) {
        return direction;
      }
    }
    throw new IllegalArgumentException(
        Ids.quote(name) + " is not a direction: write left, right, up or down");
  }
}
