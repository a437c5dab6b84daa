package parlour.host.shell.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.PackLevel;
import parlour.api.Scene;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.play.deal.Deal;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.LevelProgress;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.lessons.LessonSchedule;
import parlour.host.shell.navigation.LevelSet;
import parlour.host.shell.navigation.Route;

/**
 * The levels that a map shows, and how far the player has come in them.
 *
 * @param saved the game in progress, if it is on one of these levels
 * @param current the level in progress, or else the next to win
 */
record Campaign(
    LevelSet levels,
    List<MapSection> sections,
    LevelProgress progress,
    Optional<PositionView> saved,
    int current) {
  private static final MessageBundle TEXTS = MessageBundle.beside(Campaign.class);
  private static final long PREVIEW_SEED = 1;

  /** The most levels that are dealt to find where something first appears. */
  private static final int MAX_SCANNED = 200;

  static Campaign of(LevelSet levels, GameResults results, Optional<PositionView> last) {
    Optional<PositionView> saved =
        last.filter(
            view -> view.isPlaying() && view.turn() > 0 && levels.levelOf(view.deal()).isPresent());
    LevelProgress progress = levels.progress(results);
    return new Campaign(
        levels,
        levels.pack().isEmpty()
            ? MapSection.of(levels.game(), levels.mode())
            : MapSection.unnamed(levels.size()),
        progress,
        saved,
        saved.map(view -> levels.levelOf(view.deal()).orElseThrow()).orElseGet(progress::next));
  }

  Game game() {
    return levels.game();
  }

  Mode mode() {
    return levels.mode();
  }

  /** Why a pack's level cannot be played. */
  Optional<Message> problem(int level) {
    return levels
        .packLevel(level)
        .flatMap(
            known ->
                known
                    .problem()
                    .map(
                        problem ->
                            TEXTS.message(
                                "bad-level",
                                Integer.toString(known.line()),
                                game().texts().message(problem))));
  }

  /** Who made a pack's level, if that is not the pack's author. */
  Optional<Message> credit(int level) {
    return levels
        .packLevel(level)
        .map(PackLevel::author)
        .filter(author -> !author.isBlank())
        .map(author -> TEXTS.message("by", author));
  }

  int size() {
    return sections.get(sections.size() - 1).last();
  }

  boolean isOpen(int level) {
    return level == current() || progress.isOpen(level);
  }

  /** Whether levels are rated. A game may give no stars, which shows once a level has been won. */
  boolean hasStars() {
    return progress.levelsWon() == 0 || progress.totalStars() > 0;
  }

  Optional<Message> name(int level) {
    return levels.name(level);
  }

  Message title(int level) {
    Message number = SetupLabels.level(level);
    return name(level).map(name -> SetupLabels.joined(number, name)).orElse(number);
  }

  /** Continues the game in progress if it is on this level, or else deals the level. */
  Route route(int level) {
    return saved.isPresent() && level == current()
        ? new Route.ContinueGame(game().id(), Optional.of(mode().id()))
        : new Route.NewGame(deal(level));
  }

  /** How a level opens. It blocks. */
  BoardSummary opening(int level) {
    return game().runtime().deal(deal(level).withSeed(PREVIEW_SEED).spec()).board();
  }

  /**
   * The levels that bring up a lesson, each with a picture of what is new if there is one. It
   * blocks.
   */
  Map<Integer, Optional<Look>> novelties() {
    Map<Integer, Optional<Look>> found = new HashMap<>();
    List<Lesson> unsighted = new ArrayList<>();
    for (Lesson lesson : levels.pack().isEmpty() ? mode().lessons() : List.<Lesson>of()) {
      if (lesson.level() > 1) {
        found.putIfAbsent(lesson.level(), lesson.looks().stream().findFirst());
      } else if (!lesson.looks().isEmpty()) {
        unsighted.add(lesson);
      }
    }
    for (int level = 1; level <= Math.min(size(), MAX_SCANNED) && !unsighted.isEmpty(); level++) {
      Scene scene = opening(level).scene();
      for (Lesson lesson : List.copyOf(unsighted)) {
        if (LessonSchedule.isSighted(lesson, scene)) {
          found.put(level, Optional.of(lesson.looks().get(0)));
          unsighted.remove(lesson);
        }
      }
    }
    return found;
  }

  private Deal deal(int level) {
    return levels.deal(mode().windowDefaults(), level);
  }
}
