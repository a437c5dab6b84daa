package parlour.host.shell.lessons;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.host.play.BoardChange;
import parlour.host.play.Playthrough;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.tasks.BackgroundTasks;

/** Makes the board of a lesson, whose moves the game's own rules play. */
public final class LessonBoardFactory {
  private final Playthroughs playthroughs;
  private final BoardFactory boards;
  private final BackgroundTasks tasks;

  public LessonBoardFactory(Playthroughs playthroughs, BoardFactory boards, BackgroundTasks tasks) {
    this.playthroughs = playthroughs;
    this.boards = boards;
    this.tasks = tasks;
  }

  /** A board that plays once it is told that it is in view. */
  public LessonBoard create(Game game, Mode mode, Lesson lesson) {
    return new LessonBoard(game, () -> play(game, mode, lesson), boards, tasks);
  }

  private List<BoardChange> play(Game game, Mode mode, Lesson lesson) {
    DealRequest request = DealRequest.of(lesson.setup().orElse(mode.windowDefaults())).withSeed(0);
    Deal deal =
        Deals.validate(
            game, lesson.position().isEmpty() ? request : request.withPosition(lesson.position()));
    try (Playthrough practice = playthroughs.practise(game, deal)) {
      List<BoardChange> changes = new ArrayList<>();
      changes.add(BoardChange.of(BoardChange.Cause.DEAL, practice.view()));
      lesson.moves().forEach(move -> changes.add(practice.play(move, true)));
      return changes;
    }
  }
}
