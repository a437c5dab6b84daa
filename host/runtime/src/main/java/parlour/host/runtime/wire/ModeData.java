package parlour.host.runtime.wire;

import com.google.gson.JsonParseException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import parlour.api.Action;
import parlour.api.Chapter;
import parlour.api.Gesture;
import parlour.api.Keypad;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.host.runtime.ReplyLimits;

/** A {@link Mode} as a record. It is built again through the API, which checks every part. */
record ModeData(
    String id,
    List<Gesture> gestures,
    List<Gesture> partlyListed,
    List<Option> options,
    Map<String, String> windowDefaults,
    List<Action> actions,
    List<Lesson> lessons,
    List<Chapter> chapters,
    Optional<Keypad> keypad,
    Optional<Look> scoreIcon,
    Optional<Duration> tick,
    Optional<Duration> thinkingTime,
    int levels,
    boolean hints,
    boolean undo,
    boolean lowerIsBetter,
    boolean timeIsResult,
    boolean countersOnBeats,
    boolean straightStrokes) {

  static ModeData of(Mode mode) {
    return new ModeData(
        mode.id(),
        mode.gestures().stream().sorted().toList(),
        mode.gestures().stream().filter(mode::isPartlyListed).sorted().toList(),
        mode.options(),
        mode.windowDefaults().options(),
        mode.actions(),
        mode.lessons(),
        mode.chapters(),
        mode.keypad(),
        mode.scoreIcon(),
        mode.tick(),
        mode.thinkingTime(),
        mode.levels(),
        mode.offersHints(),
        mode.offersUndo(),
        mode.isLowerBetter(),
        mode.isTimeResult(),
        mode.hasCountersOnBeats(),
        mode.hasStraightStrokes());
  }

  Mode toMode() {
    Mode mode = Mode.of(id, gestures.get(0), gestures.toArray(Gesture[]::new));
    mode = withEach(mode, options, this::withOption);
    mode =
        withEach(
            mode,
            List.copyOf(windowDefaults.entrySet()),
            (built, value) -> built.withWindowDefault(value.getKey(), value.getValue()));
    mode = withEach(mode, partlyListed, Mode::withPartlyListed);
    mode = withEach(mode, actions, Mode::with);
    mode = withEach(mode, lessons, Mode::with).withChapters(chapters);
    mode = keypad.map(mode::with).orElse(mode);
    mode = scoreIcon.map(mode::withScoreIcon).orElse(mode);
    mode = tick.map(mode::withTickEvery).orElse(mode);
    mode = thinkingTime.map(mode::withThinkingTime).orElse(mode);
    mode = hints ? mode : mode.withoutHints();
    mode = undo ? mode : mode.withoutUndo();
    mode = lowerIsBetter ? mode.withLowerBetter() : mode;
    mode = timeIsResult ? mode.withTimeAsResult() : mode;
    mode = countersOnBeats ? mode.withCountersOnBeats() : mode;
    return straightStrokes ? mode.withStraightStrokes() : mode;
  }

  private Mode withOption(Mode mode, Option option) {
    return levels > 0 && option.id().equals(Mode.LEVEL)
        ? mode.withLevels(levels)
        : mode.with(option);
  }

  private static <T> Mode withEach(Mode start, List<T> parts, BiFunction<Mode, T, Mode> add) {
    // Each part copies the mode, so a made-up list could otherwise keep the host busy for hours.
    if (parts.size() > ReplyLimits.MAX_LINES) {
      throw new JsonParseException("A mode has more than " + ReplyLimits.MAX_LINES + " parts");
    }
    Mode mode = start;
    for (T part : parts) {
      mode = add.apply(mode, part);
    }
    return mode;
  }
}
