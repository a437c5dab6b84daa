package parlour.api;

import java.util.List;
import java.util.Optional;

/**
 * An {@link Advisor}'s answer.
 *
 * @param plan the moves to play from here, in order; often one, and none if there is none to play
 * @param outlook what is proved about the position
 * @param reason one line that a hint shows: why this move, or why there is none
 * @param spots what the reason speaks of, which a hint points out
 */
public record Advice(List<Move> plan, Outlook outlook, Optional<Text> reason, List<Spot> spots) {
  /** No move, and no opinion. */
  public static final Advice NONE = new Advice(List.of(), Outlook.UNKNOWN);

  public Advice {
    plan = List.copyOf(plan);
    spots = List.copyOf(spots);
  }

  /** Advice that gives no reason. */
  public Advice(List<Move> plan, Outlook outlook) {
    this(plan, outlook, Optional.empty(), List.of());
  }

  /** One good move, with no promise about the end. */
  public static Advice of(Move move) {
    return new Advice(List.of(move), Outlook.UNKNOWN);
  }

  /** A copy that explains itself, as by naming a technique and the cells that it uses. */
  public Advice withReason(Text reason, List<Spot> spots) {
    return new Advice(plan, outlook, Optional.of(reason), spots);
  }

  /** The move to play now. */
  public Optional<Move> move() {
    return plan.isEmpty() ? Optional.empty() : Optional.of(plan.get(0));
  }
}
