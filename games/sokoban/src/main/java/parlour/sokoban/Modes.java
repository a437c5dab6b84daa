package parlour.sokoban;

import java.time.LocalDate;
import java.util.List;
import parlour.api.Chapter;
import parlour.api.DailySetup;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Option;

/** The ways to play, with their chapters and lessons. */
final class Modes {
  static final String LEVELS = "levels";
  static final String BOXES = "boxes";

  private static final int CHAPTER_LEVELS = 10;

  private Modes() {}

  static Mode levels() {
    List<Chapter> chapters =
        List.of(
            Chapter.of("shed", CHAPTER_LEVELS).withLook(Look.art("box")),
            Chapter.of("cellar", CHAPTER_LEVELS).withLook(Look.art("goal")),
            Chapter.of("depot", CHAPTER_LEVELS).withLook(Look.art("keeper-down")),
            Chapter.of("docks", CHAPTER_LEVELS).withLook(Look.art("box-home")));
    return mode(LEVELS).withLevels(chapters.size() * CHAPTER_LEVELS).withChapters(chapters);
  }

  /** A new room from each seed. */
  static Mode random() {
    return mode("random").with(Option.range(BOXES, 2, 4, 3));
  }

  static DailySetup daily() {
    return DailySetup.from(LocalDate.of(2026, 12, 27), random().defaults());
  }

  private static Mode mode(String id) {
    Move right = new Move.Slide(Direction.RIGHT);
    return Mode.of(id, Gesture.SLIDE, Gesture.TAP, Gesture.DRAG)
        .withPartlyListed(Gesture.TAP)
        .withPartlyListed(Gesture.DRAG)
        .withLowerBetter()
        .withCountersOnBeats()
        .with(Lesson.of("push", "#######|#@ $ .#|#######", right, right, right).atStart())
        .with(
            Lesson.of("walk", "######|#@#  #|# #$ #|#  . #|######", Move.parse("tap:1,3"))
                .atLevel(2))
        .with(
            Lesson.of(
                    "drag", "######|#    #|#@$  #|###  #|###. #|######", Move.parse("drag:2,2:4,3"))
                .atLevel(3))
        .with(Lesson.of("corner", "######|#.@$ #|#    #|######", right).atLevel(4));
  }
}
