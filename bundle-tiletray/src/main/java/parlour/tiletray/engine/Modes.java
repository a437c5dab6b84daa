package parlour.tiletray.engine;

import java.time.LocalDate;
import java.util.List;
import parlour.api.Chapter;
import parlour.api.DailySetup;
import parlour.api.Gesture;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Option;
import parlour.api.Setup;
import parlour.api.Surface;

/** The ways to play. They share their rules and differ in layout. */
public final class Modes {
  /** The id of the campaign. */
  public static final String JOURNEY = "journey";

  private static final String PROVEN = "proven";
  private static final int CHAPTER_LEVELS = 10;

  private static final List<Chapter> CHAPTERS =
      List.of(
          Chapter.of("stroll", CHAPTER_LEVELS).withLook(Look.piece(0)),
          Chapter.of("village", CHAPTER_LEVELS).withLook(Look.piece(1)),
          Chapter.of("wilds", CHAPTER_LEVELS).withLook(Look.piece(2)),
          Chapter.of("winter", CHAPTER_LEVELS).withLook(Surface.TILE.with(Look.art("ice"))),
          Chapter.of("treasure", CHAPTER_LEVELS).withLook(Look.art("key")));

  /** Levels of about a hundred tiles, which take five minutes and are won about every other try. */
  private static final List<Integer> DAILY_LEVELS =
      List.of(12, 34, 14, 38, 16, 42, 10, 33, 17, 46, 13, 43, 11);

  private Modes() {}

  /** Classic, journey and summit. */
  public static List<Mode> all() {
    return List.of(mode("classic"), journey(), mode("summit"));
  }

  /** A new deal of one of the journey's pictures each day. */
  public static DailySetup daily() {
    Setup journey = journey().defaults();
    return DailySetup.from(
        LocalDate.of(2026, 12, 31),
        DAILY_LEVELS.stream().map(level -> journey.with(Mode.LEVEL, level)).toList());
  }

  static boolean isProven(Setup setup) {
    return setup.isOn(PROVEN);
  }

  /** The name of the layout's file, such as {@code summit} or {@code journey-07}. */
  static String layoutName(Setup setup) {
    if (!setup.mode().equals(JOURNEY)) {
      return setup.mode();
    }
    return JOURNEY + (setup.level() < 10 ? "-0" : "-") + setup.level();
  }

  private static Mode journey() {
    Mode journey =
        mode(JOURNEY).withLevels(CHAPTERS.size() * CHAPTER_LEVELS).withChapters(CHAPTERS);
    return withLessons(journey, Lessons.SPECIAL);
  }

  private static Mode mode(String id) {
    Mode mode =
        Mode.of(id, Gesture.TAP)
            .with(Option.toggle(PROVEN, true))
            .with(Prop.SET_ASIDE.action())
            .with(Prop.SHUFFLE.action())
            .withCountersOnBeats();
    return withLessons(mode, Lessons.BASIC);
  }

  private static Mode withLessons(Mode mode, List<Lesson> lessons) {
    Mode taught = mode;
    for (Lesson lesson : lessons) {
      taught = taught.with(lesson);
    }
    return taught;
  }
}
