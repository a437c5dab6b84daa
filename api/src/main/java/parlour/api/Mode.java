package parlour.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
  private static final Duration LONGEST_THINKING = Duration.ofSeconds(2);

  private final String id;
  private final Set<Gesture> gestures;
  private final List<Option> options = new ArrayList<>();
  private final List<Action> actions = new ArrayList<>();
  private final List<Chapter> chapters = new ArrayList<>();
  private final List<Lesson> lessons = new ArrayList<>();
  private final Map<String, String> windowValues = new TreeMap<>();
  private final Set<Gesture> partlyListed = EnumSet.noneOf(Gesture.class);
  private Optional<Keypad> keypad = Optional.empty();
  private Optional<Look> scoreIcon = Optional.empty();
  private Optional<Duration> tick = Optional.empty();
  private Optional<Duration> thinkingTime = Optional.empty();
  private int levels;
  private boolean hints = true;
  private boolean undo = true;
  private boolean lowerIsBetter;
  private boolean timeIsResult;
  private boolean countsBeats;
  private boolean straightStrokes;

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

  /** Adds a lesson. */
  public Mode with(Lesson lesson) {
    return copy(mode -> mode.lessons.add(lesson));
  }

  /** Sets the keys of a mode that is played by {@link Gesture#TYPE}, which has none otherwise. */
  public Mode with(Keypad keypad) {
    if (!gestures.contains(Gesture.TYPE)) {
      throw new IllegalArgumentException("Mode " + id + " needs Gesture.TYPE to have a keypad");
    }
    return copy(mode -> mode.keypad = Optional.of(keypad));
  }

  /**
   * Has the window start an option at another value than its default, which stays that of commands,
   * the pipe and share codes. This is how a released mode gains something that changes its deals:
   *
   * <pre>{@code
   * campaign.with(Option.toggle("boosters", false)).withWindowDefault("boosters", true)
   * }</pre>
   *
   * <p>Games with either value share their records.
   */
  public Mode withWindowDefault(String option, Object value) {
    requireValue(option, value.toString());
    return copy(mode -> mode.windowValues.put(option, value.toString()));
  }

  /**
   * Makes this a sequence of levels, read with {@link Setup#level()}. The host shows a map, opens a
   * level when the one before it is won, and keeps each level's best.
   */
  public Mode withLevels(int count) {
    return with(Option.range(LEVEL, 1, count, 1)).copy(mode -> mode.levels = count);
  }

  /** Groups the levels into chapters; see {@link #withChapters(List)}. */
  public Mode withChapters(Chapter... chapters) {
    return withChapters(List.of(chapters));
  }

  /** Groups the levels into chapters, which must hold them all. Call {@link #withLevels} first. */
  public Mode withChapters(List<Chapter> chapters) {
    long held = chapters.stream().mapToLong(Chapter::levels).sum();
    if (!chapters.isEmpty() && held != levels) {
      throw new IllegalArgumentException(
          "Mode " + id + " has " + levels + " levels, but its chapters hold " + held);
    }
    return copy(
        mode -> {
          mode.chapters.clear();
          mode.chapters.addAll(chapters);
        });
  }

  /**
   * Has the host play {@link Move#TICK} at this interval, which is at least 10 ms. The clock stops
   * on pause and while the game is out of sight. Undo goes back to before the player's last move.
   * With ticks less than 700 ms apart, a new game waits for the player's first move.
   */
  public Mode withTickEvery(Duration interval) {
    requireTickInterval(interval);
    return copy(mode -> mode.tick = Optional.of(interval));
  }

  /**
   * Lets the tick that is a computer's turn take this long, up to 2 s, where {@code parlour check}
   * allows other moves 100 ms. It is an allowance and no clock: still bound the search by steps.
   */
  public Mode withThinkingTime(Duration time) {
    if (time.isNegative() || time.compareTo(LONGEST_THINKING) > 0) {
      throw new IllegalArgumentException("Thinking time is from 0 to 2 s, not " + time);
    }
    return copy(mode -> mode.thinkingTime = Optional.of(time));
  }

  /**
   * Has the host ask {@link Engine#standing} about every {@linkplain Turn#beat beat} too, so that
   * the score and the counters change when their cause is seen. A beat's status is ignored.
   */
  public Mode withCountersOnBeats() {
    return copy(mode -> mode.countsBeats = true);
  }

  /**
   * Lets {@link Engine#moves} list only some of this gesture's legal moves, where there are too
   * many, and leaves the rest to {@link Engine#play}. Strokes and typing are always listed so.
   */
  public Mode withPartlyListed(Gesture gesture) {
    if (!gestures.contains(gesture)) {
      throw new IllegalArgumentException("Mode " + id + " is not played by " + gesture);
    }
    return copy(mode -> mode.partlyListed.add(gesture));
  }

  /** Has the window hold each stroke to the row or the column that it sets out along. */
  public Mode withStraightStrokes() {
    return copy(mode -> mode.straightStrokes = true);
  }

  /** Shows a picture with the score, such as a coin. */
  public Mode withScoreIcon(Look icon) {
    return copy(mode -> mode.scoreIcon = Optional.of(icon));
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

  /**
   * Shows a clock in place of the score, and ranks won games by it. The host measures the playing
   * time, which stops on pause, and takes it in milliseconds for {@link Standing#result()}.
   */
  public Mode withTimeAsResult() {
    return withLowerBetter().copy(mode -> mode.timeIsResult = true);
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

  /** The lessons, in the order of the page of rules. */
  public List<Lesson> lessons() {
    return List.copyOf(lessons);
  }

  /** The keys that type. */
  public Optional<Keypad> keypad() {
    return keypad;
  }

  /** The picture that is shown with the score. */
  public Optional<Look> scoreIcon() {
    return scoreIcon;
  }

  /** The chapters in order, or none. */
  public List<Chapter> chapters() {
    return List.copyOf(chapters);
  }

  /** The number of levels, or 0. */
  public int levels() {
    return levels;
  }

  /** The time between ticks, if there is a clock. */
  public Optional<Duration> tick() {
    return tick;
  }

  /** How long a computer's turn may take, if that is declared. */
  public Optional<Duration> thinkingTime() {
    return thinkingTime;
  }

  /** Whether beats have a standing of their own. */
  public boolean hasCountersOnBeats() {
    return countsBeats;
  }

  /** Whether a move of this gesture may be legal though it is not listed. */
  public boolean isPartlyListed(Gesture gesture) {
    return gesture == Gesture.STROKE || gesture == Gesture.TYPE || partlyListed.contains(gesture);
  }

  /** Whether the window holds strokes to a row or a column. */
  public boolean hasStraightStrokes() {
    return straightStrokes;
  }

  /** Whether the playing time is the result. */
  public boolean isTimeResult() {
    return timeIsResult;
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

  /** This mode with every option as the window starts it. */
  public Setup windowDefaults() {
    Map<String, String> values = new HashMap<>(defaults().options());
    values.putAll(windowValues);
    return new Setup(id, values);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mode mode && properties().equals(mode.properties());
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }

  static void requireTickInterval(Duration interval) {
    if (interval.compareTo(SHORTEST_TICK) < 0) {
      throw new IllegalArgumentException("Ticks are at least 10 ms apart, not " + interval);
    }
  }

  void requireValue(String option, String value) {
    if (options.stream().noneMatch(each -> each.id().equals(option) && allows(each, value))) {
      throw new IllegalArgumentException(
          "Mode " + id + " has no option " + option + " that can be " + value);
    }
  }

  private static boolean allows(Option option, String value) {
    if (option instanceof Option.Range range) {
      return value.matches("0|-?[1-9][0-9]{0,9}")
          && Long.parseLong(value) >= range.min()
          && Long.parseLong(value) <= range.max();
    }
    return (option instanceof Option.Choice choice ? choice.values() : List.of("true", "false"))
        .contains(value);
  }

  private List<Object> properties() {
    return List.of(
        id,
        gestures,
        options,
        actions,
        chapters,
        lessons,
        windowDefaults(),
        gestures.stream().filter(this::isPartlyListed).sorted().toList(),
        keypad,
        scoreIcon,
        tick,
        thinkingTime,
        levels,
        hints,
        undo,
        lowerIsBetter,
        timeIsResult,
        countsBeats,
        straightStrokes);
  }

  private Mode copy(Consumer<Mode> change) {
    Mode copy = new Mode(id, gestures);
    copy.options.addAll(options);
    copy.actions.addAll(actions);
    copy.chapters.addAll(chapters);
    copy.lessons.addAll(lessons);
    copy.windowValues.putAll(windowValues);
    copy.partlyListed.addAll(partlyListed);
    copy.keypad = keypad;
    copy.scoreIcon = scoreIcon;
    copy.tick = tick;
    copy.thinkingTime = thinkingTime;
    copy.levels = levels;
    copy.hints = hints;
    copy.undo = undo;
    copy.lowerIsBetter = lowerIsBetter;
    copy.timeIsResult = timeIsResult;
    copy.countsBeats = countsBeats;
    copy.straightStrokes = straightStrokes;
    change.accept(copy);
    Ids.requireDistinct("chapters", copy.chapters, Chapter::id);
    Ids.requireDistinct("lessons", copy.lessons, Lesson::id);
    Ids.requireDistinct("options", copy.options, Option::id);
    Ids.requireDistinct("actions", copy.actions, Action::id);
    return copy;
  }
}
