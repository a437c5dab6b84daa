package parlour.api;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * A figure shown with the score.
 *
 * <pre>{@code
 * Counter.of("moves-left", 12).asLimit(5)                     // labelled by counter.moves-left
 * Counter.of("jelly", 5).withTarget(20).withLook(JELLY)       // a goal: 5 of 20
 * Counter.of("kind-a", 31).withLook(Look.piece(0))            // a tally
 * Counter.of("longest-chain", 4).asDetail()
 * }</pre>
 *
 * @param id its name in the pipe's replies and in {@code simulate}: lower-case letters, digits and
 *     hyphens
 * @param value the figure
 * @param label its name for people; unless set, the text {@code counter.ID}
 * @param target the value to reach, if it is a goal
 * @param look a picture to show with it
 * @param role how much it matters to the player
 * @param urgentAt the value at and below which a limit is shown as running out
 * @param seconds whether the value is a time in seconds, and is shown as on a clock
 */
public record Counter(
    String id,
    long value,
    Optional<Text> label,
    OptionalLong target,
    Optional<Look> look,
    Role role,
    long urgentAt,
    boolean seconds) {
  /** How much a counter matters, which decides its place and size on the table. */
  public enum Role {
    /** Shown small, by the score; or, if it has a look, as a tally in the panel by the board. */
    PLAIN,
    /** What to achieve, shown large. With no target it counts what is left, and is met at 0. */
    GOAL,
    /** What is left to achieve it with, such as moves or seconds, shown large. */
    LIMIT,
    /** Kept off the table; the pipe and {@code simulate} still report it. */
    DETAIL
  }

  public Counter {
    Ids.require("a counter", id);
  }

  /** A goal if it has a target, and else a plain figure. */
  public Counter(
      String id, long value, Optional<Text> label, OptionalLong target, Optional<Look> look) {
    this(id, value, label, target, look, target.isPresent() ? Role.GOAL : Role.PLAIN, 0, false);
  }

  /** A plain figure. */
  public static Counter of(String id, long value) {
    return new Counter(id, value, Optional.empty(), OptionalLong.empty(), Optional.empty());
  }

  /** A copy with another label than {@code counter.ID}. */
  public Counter withLabel(Text label) {
    return new Counter(id, value, Optional.of(label), target, look, role, urgentAt, seconds);
  }

  /** A copy with a value to reach. That makes a plain figure a goal. */
  public Counter withTarget(long target) {
    Role next = role == Role.PLAIN ? Role.GOAL : role;
    return new Counter(id, value, label, OptionalLong.of(target), look, next, urgentAt, seconds);
  }

  /** A copy with a picture. */
  public Counter withLook(Look look) {
    return new Counter(id, value, label, target, Optional.of(look), role, urgentAt, seconds);
  }

  /** A copy that is a {@linkplain Role#GOAL goal}, for one that counts down to 0. */
  public Counter asGoal() {
    return new Counter(id, value, label, target, look, Role.GOAL, 0, seconds);
  }

  /** A copy that is a {@linkplain Role#LIMIT limit}, and feels urgent from this value down. */
  public Counter asLimit(long urgentAt) {
    return new Counter(id, value, label, target, look, Role.LIMIT, urgentAt, seconds);
  }

  /** A copy that is a {@linkplain Role#DETAIL detail}. */
  public Counter asDetail() {
    return new Counter(id, value, label, target, look, Role.DETAIL, 0, seconds);
  }

  /** A copy whose value is a time in seconds. */
  public Counter inSeconds() {
    return new Counter(id, value, label, target, look, role, urgentAt, true);
  }

  /** Its name for people. */
  public Text name() {
    return label.orElseGet(() -> Text.of("counter." + id));
  }
}
