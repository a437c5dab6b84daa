package parlour.host.shell.ending;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import parlour.api.Counter;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.hud.Counters;

/** Puts the end of a game into words. */
public final class EndingTexts {
  private static final MessageBundle TEXTS = MessageBundle.beside(EndingTexts.class);

  /** A loss with every goal at least this far along was close. */
  private static final double CLOSE = 0.75;

  private EndingTexts() {}

  /**
   * The heading: that a loss was close, or else the game's own for the mode, or else the host's.
   */
  public static Message heading(PositionView view) {
    String status = view.standing().status().name().toLowerCase(Locale.ROOT);
    return wasClose(view.standing())
        ? TEXTS.message("ending.close")
        : view.game()
            .texts()
            .find("mode." + view.mode().id() + "." + status)
            .orElse(TEXTS.message("ending." + status));
  }

  /** Why it ended so: the game's own reason, or else for a loss the goals that were not met. */
  static Optional<Message> reason(MessageBundle gameTexts, Standing standing) {
    return standing
        .reason()
        .map(gameTexts::message)
        .or(
            () ->
                Counters.withRole(standing, Counter.Role.GOAL).stream()
                    .filter(goal -> standing.status() == Status.LOST && Counters.missing(goal) > 0)
                    .map(
                        goal ->
                            TEXTS.message(
                                "short",
                                gameTexts.message(goal.name()),
                                Formats.number(Counters.missing(goal))))
                    .reduce(SetupLabels::joined));
  }

  private static boolean wasClose(Standing standing) {
    List<Counter> goals = Counters.withRole(standing, Counter.Role.GOAL);
    return standing.status() == Status.LOST
        && !goals.isEmpty()
        && goals.stream().allMatch(goal -> Counters.progress(goal) >= CLOSE);
  }
}
