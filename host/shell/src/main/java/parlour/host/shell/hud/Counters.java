package parlour.host.shell.hud;

import java.util.List;
import java.util.Locale;
import parlour.api.Counter;
import parlour.api.Mode;
import parlour.api.Standing;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.Formats;
import parlour.host.stage.BoardStyle;

/** What a counter means, and how it is written. */
public final class Counters {
  private static final MessageBundle TEXTS = MessageBundle.beside(Counters.class);

  private Counters() {}

  /** The counters of one role, in the game's order. */
  public static List<Counter> withRole(Standing standing, Counter.Role role) {
    return standing.counters().stream().filter(counter -> counter.role() == role).toList();
  }

  /** How much of a goal is still to be done. One with no target counts down to 0. */
  public static long missing(Counter goal) {
    return Math.max(
        0, goal.target().isPresent() ? goal.target().getAsLong() - goal.value() : goal.value());
  }

  /** How far a goal with a target has come, from 0 to 1. */
  public static double progress(Counter goal) {
    return missing(goal) == 0
        ? 1
        : Math.max(0, goal.value() / (double) goal.target().orElse(Long.MAX_VALUE));
  }

  /** A counter's value, as a number or as on a clock. */
  public static String value(Counter counter) {
    return counter.seconds() ? Formats.clock(counter.value()) : Formats.number(counter.value());
  }

  /** What a mode calls its score. */
  public static Message scoreName(Game game, Mode mode) {
    return game.texts().find("mode." + mode.id() + ".score").orElse(TEXTS.message("score"));
  }

  /** A counter's name and value, for screen readers. */
  public static Message describe(Message name, Counter counter) {
    return counter.target().isPresent()
        ? TEXTS.message("figure.goal", name, counter.value(), counter.target().getAsLong())
        : TEXTS.message("figure", name, counter.value());
  }

  static boolean isTally(Counter counter) {
    return counter.role() == Counter.Role.PLAIN && counter.look().isPresent();
  }

  /**
   * A counter's name as a heading. Themes name their pieces in lower case, for use in sentences.
   */
  static String heading(BoardStyle style, Counter counter) {
    String name = style.say(counter.name());
    int second = name.isEmpty() ? 0 : name.offsetByCodePoints(0, 1);
    return name.substring(0, second).toUpperCase(Locale.ROOT) + name.substring(second);
  }
}
