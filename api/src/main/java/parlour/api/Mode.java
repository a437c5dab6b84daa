package parlour.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One way to play a game. Each mode keeps its own game in progress and its own records.
 *
 * <pre>{@code
 * Mode.of("classic", Gesture.SLIDE)
 *     .with(Option.range("size", 3, 8, 4))
 *     .with(Action.onResultCard("continue"))
 * }</pre>
 *
 * <p>A mode is immutable: each {@code with} method returns a changed copy.
 */
public final class Mode {
  /** The option that picks a level, from 1, in a mode {@linkplain #withLevels with levels}. */
  public static final String LEVEL = "level";

  private static final Duration SHORTEST_TICK = Duration.ofMillis(10);

  private final String id;
  private final Set<Gesture> gestures;
  private final List<Option> options = new ArrayList<>();
  private final List<Action> actions = new ArrayList<>();
  private Optional<Duration> tick = Optional.empty();
  private int levels;
  private boolean hints = true;
  private boolean undo = true;
  private boolean lowerIsBetter;

  private Mode(String id, Set<Gesture> gestures) {
    this.id = id;
    this.gestures = Set.copyOf(gestures);
  }

  /** A mode played by these gestures, with hints and undo, and no options or clock. */
  public static Mode of(String id, Gesture gesture, Gesture... more) {
    Ids.require("a mode", id);
    return new Mode(id, EnumSet.of(gesture, more));
  }

  /** Adds an option to the new-game form. */
  public Mode with(Option option) {
    return copy(mode -> mode.options.add(option));
  }

  /** Adds a button that plays a {@link Move.Use}. */
  public Mode with(Action action) {
    return copy(mode -> mode.actions.add(action));
  }

  /**
   * Makes this a sequence of levels, read with {@link Setup#level()}. The host shows a picker,
   * opens a level when the one before it is won, and keeps each level's best.
   */
  public Mode withLevels(int count) {
    return with(Option.range(LEVEL, 1, count, 1)).copy(mode -> mode.levels = count);
  }

  /**
   * Has the host play {@link Move#TICK} at this interval, which is at least 10 ms. The clock stops
   * on pause and while the game is out of sight. Undo goes back to before the player's last move.
   * With ticks less than 700 ms apart, a new game waits for the player's first move.
   */
  public Mode withTickEvery(Duration interval) {
    if (interval.compareTo(SHORTEST_TICK) < 0) {
      throw new IllegalArgumentException("Ticks are at least 10 ms apart, not " + interval);
    }
    return copy(mode -> mode.tick = Optional.of(interval));
  }

  /** Offers no hints and no autoplay. */
  public Mode withoutHints() {
    return copy(mode -> mode.hints = false);
  }

  /** Offers no undo. */
  public Mode withoutUndo() {
    return copy(mode -> mode.undo = false);
  }

  /** Ranks results as in golf. Only a won game then sets a record. */
  public Mode withLowerBetter() {
    return copy(mode -> mode.lowerIsBetter = true);
  }

  /** The mode's name in commands and saves. */
  public String id() {
    return id;
  }

  /** How moves are made. */
  public Set<Gesture> gestures() {
    return gestures;
  }

  /** The options in the form's order, with {@link #LEVEL} if there are levels. */
  public List<Option> options() {
    return List.copyOf(options);
  }

  /** The actions in the bar's order. */
  public List<Action> actions() {
    return List.copyOf(actions);
  }

  /** The number of levels, or 0. */
  public int levels() {
    return levels;
  }

  /** The time between ticks, if there is a clock. */
  public Optional<Duration> tick() {
    return tick;
  }

  /** Whether hints and autoplay are offered. */
  public boolean offersHints() {
    return hints;
  }

  /** Whether undo and redo are offered. */
  public boolean offersUndo() {
    return undo;
  }

  /** Whether a lower {@link Standing#result()} is the better one. */
  public boolean isLowerBetter() {
    return lowerIsBetter;
  }

  /** This mode with every option at its default. */
  public Setup defaults() {
    Map<String, String> values = new HashMap<>();
    options.forEach(option -> values.put(option.id(), option.defaultValue()));
    return new Setup(id, values);
  }

  @Override
  public String toString() {
    return id;
  }

  private Mode copy(Consumer<Mode> change) {
    Mode copy = new Mode(id, gestures);
    copy.options.addAll(options);
    copy.actions.addAll(actions);
    copy.tick = tick;
    copy.levels = levels;
    copy.hints = hints;
    copy.undo = undo;
    copy.lowerIsBetter = lowerIsBetter;
    change.accept(copy);
    Ids.requireDistinct("options", copy.options, Option::id);
    Ids.requireDistinct("actions", copy.actions, Action::id);
    return copy;
  }
}
