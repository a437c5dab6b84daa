package parlour.api;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * A figure shown with the score.
 *
 * <pre>{@code
 * Counter.of("moves-left", 12)                                // labelled by counter.moves-left
 * Counter.of("jelly", 5).withTarget(20).withLook(JELLY)       // a goal: 5 of 20
 * Counter.of("kind-a", 31).withLook(Look.piece(0))            // a tally
 * }</pre>
 *
 * <p>One with a look and no target is a tally, and goes in the panel beside the board. The others
 * go above the board.
 *
 * @param id its name in the pipe's replies and in {@code simulate}: lower-case letters, digits and
 *     hyphens
 * @param value the figure
 * @param label its name for people; unless set, the text {@code counter.ID}
 * @param target the value to reach, if it is a goal
 * @param look a picture to show with it
 */
public record Counter(
    String id, long value, Optional<Text> label, OptionalLong target, Optional<Look> look) {
  public Counter {
    Ids.require("a counter", id);
  }

  /** A plain figure. */
  public static Counter of(String id, long value) {
    return new Counter(id, value, Optional.empty(), OptionalLong.empty(), Optional.empty());
  }

  /** A copy with another label than {@code counter.ID}. */
  public Counter withLabel(Text label) {
    return new Counter(id, value, Optional.of(label), target, look);
  }

  /** A copy that is a goal. */
  public Counter withTarget(long target) {
    return new Counter(id, value, label, OptionalLong.of(target), look);
  }

  /** A copy with a picture. */
  public Counter withLook(Look look) {
    return new Counter(id, value, label, target, Optional.of(look));
  }

  /** Its name for people. */
  public Text name() {
    return label.orElseGet(() -> Text.of("counter." + id));
  }
}
