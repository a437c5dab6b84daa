package parlour.host.shell.lessons;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Scene;
import parlour.host.base.settings.Setting;
import parlour.host.base.settings.Settings;

/** Decides which lesson a position brings up. Each is shown once for a profile. */
public final class LessonSchedule {
  /** The lessons that were shown, as {@code GAME/LESSON}. */
  public static final Setting<List<String>> SEEN = Setting.list("seenLessons");

  private final Settings settings;

  public LessonSchedule(Settings settings) {
    this.settings = settings;
  }

  /**
   * The unseen lesson that fits best: one of this level, else one for something on the board, else
   * one of an earlier level.
   *
   * @param level the level, or 1 in a mode without levels
   * @param dealt whether the game has just been opened, which is the only time for an earlier
   *     level's
   */
  public Optional<Lesson> due(String game, Mode mode, int level, Scene scene, boolean dealt) {
    List<String> seen = settings.get(SEEN);
    List<Lesson> unseen =
        mode.lessons().stream().filter(lesson -> !seen.contains(key(game, lesson))).toList();
    return unseen.stream()
        .filter(lesson -> lesson.level() == level)
        .findFirst()
        .or(() -> unseen.stream().filter(lesson -> isSighted(lesson, scene)).findFirst())
        .or(
            () ->
                unseen.stream()
                    .filter(lesson -> dealt && lesson.level() > 0 && lesson.level() < level)
                    .max(Comparator.comparingInt(Lesson::level)));
  }

  /** Keeps a lesson from coming up again. */
  public void markSeen(String game, Lesson lesson) {
    settings.set(
        SEEN,
        Stream.concat(settings.get(SEEN).stream(), Stream.of(key(game, lesson)))
            .distinct()
            .toList());
  }

  /** Whether a scene shows one of the looks that bring a lesson up. */
  public static boolean isSighted(Lesson lesson, Scene scene) {
    return !lesson.looks().isEmpty()
        && scene.sprites().stream().anyMatch(sprite -> hasLayer(sprite.look(), lesson.looks()));
  }

  private static boolean hasLayer(Look look, List<Look> wanted) {
    return wanted.contains(look)
        || (look instanceof Look.Stack stack
            && (hasLayer(stack.base(), wanted) || hasLayer(stack.top(), wanted)));
  }

  private static String key(String game, Lesson lesson) {
    return game + "/" + lesson.id();
  }
}
