package parlour.api;

import java.util.List;
import java.util.Optional;

/**
 * An {@link Advisor}'s answer.
 *
 * @param plan the moves to play from here, in order; often one, and none if there is none to play
 * @param outlook what is proved about the position
 */
public record Advice(List<Move> plan, Outlook outlook) {
  /** No move, and no opinion. */
  public static final Advice NONE = new Advice(List.of(), Outlook.UNKNOWN);

  public Advice {
    plan = List.copyOf(plan);
  }

  /** One good move, with no promise about the end. */
  public static Advice of(Move move) {
    return new Advice(List.of(move), Outlook.UNKNOWN);
  }

  /** The move to play now. */
  public Optional<Move> move() {
    return plan.isEmpty() ? Optional.empty() : Optional.of(plan.get(0));
  }
}
