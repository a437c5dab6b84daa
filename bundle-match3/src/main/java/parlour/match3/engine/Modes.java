package parlour.match3.engine;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import parlour.api.Action;
import parlour.api.Chapter;
import parlour.api.DailySetup;
import parlour.api.Gesture;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;

/** What the host needs to know to offer each mode, and the daily. */
public final class Modes {
  private static final int CHAPTER_LENGTH = 10;

  /** Levels that take about five minutes and are usually won, in the order of the days. */
  private static final List<Integer> DAILY_LEVELS =
      List.of(
          9, 46, 17, 52, 13, 62, 10, 42, 14, 55, 19, 65, 12, 47, 16, 58, 8, 68, 21, 49, 18, 71, 11,
          43, 15, 74, 22, 53, 27, 79);

  private Modes() {}

  /** The mode of a variant. */
  public static Mode of(Variant variant) {
    Mode neighbours = Mode.of(variant.id(), Gesture.SWAP_NEIGHBOURS);
    Mode mode =
        switch (variant) {
          case CLASSIC -> sized(neighbours, 8, 6);
          case FREE_SWAP ->
              sized(Mode.of(variant.id(), Gesture.SWAP_ANY), 10, 7)
                  .with(Option.toggle(Variant.PRESSURE, false));
          case ADVENTURE -> adventure(neighbours);
          case BLITZ -> sized(neighbours, 8, 6).withTickEvery(Duration.ofSeconds(1));
        };
    for (Lesson lesson : Lessons.of(variant)) {
      mode = mode.with(lesson);
    }
    return mode.withCountersOnBeats();
  }

  /** A level of the adventure with a new deal each day. Its stars are its medals. */
  public static DailySetup daily() {
    return DailySetup.from(
        LocalDate.of(2026, 12, 31), DAILY_LEVELS.stream().map(Modes::level).toList());
  }

  /** A level as the window plays it. */
  static Setup level(int number) {
    return new Setup(Variant.ADVENTURE.id(), Map.of(Variant.BOOSTERS, "true"))
        .with(Mode.LEVEL, number);
  }

  private static Mode adventure(Mode mode) {
    return mode.withLevels(Level.COUNT)
        .withChapters(
            chapter("kitchen", "jelly-1"),
            chapter("frost", "ice"),
            chapter("harbour", "key"),
            chapter("castle", "boulder"),
            chapter("launch", "rocket"),
            chapter("factory", "crate-3"),
            chapter("wildwood", "moss"),
            chapter("grand-tour", "colour-bomb"))
        .with(Option.toggle(Variant.BOOSTERS, false))
        .withWindowDefault(Variant.BOOSTERS, true)
        .with(action(Booster.HAMMER, '1').withAim())
        .with(action(Booster.SHUFFLE, '2'))
        .with(action(Booster.MORE_MOVES, '3'));
  }

  private static Chapter chapter(String id, String emblem) {
    return Chapter.of(id, CHAPTER_LENGTH).withLook(Look.art(emblem));
  }

  private static Action action(Booster booster, char key) {
    return Action.inBar(booster.id(), key).withIcon(Look.art(booster.id()));
  }

  private static Mode sized(Mode mode, int side, int kinds) {
    return mode.with(Option.range(Variant.ROWS, Variant.SHORTEST_SIDE, Board.LONGEST_SIDE, side))
        .with(Option.range(Variant.COLUMNS, Variant.SHORTEST_SIDE, Board.LONGEST_SIDE, side))
        .with(Option.range(Variant.KINDS, Terms.MIN_KINDS, Terms.MAX_KINDS, kinds));
  }
}
