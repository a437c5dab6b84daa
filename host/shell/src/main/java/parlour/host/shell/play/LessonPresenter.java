package parlour.host.shell.play;

import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.api.Lesson;
import parlour.api.Move;
import parlour.host.play.BoardChange;
import parlour.host.play.GameSession;
import parlour.host.play.PositionView;
import parlour.host.shell.lessons.LessonPanel;
import parlour.host.shell.lessons.LessonSchedule;
import parlour.host.shell.tasks.FxTimer;
import parlour.host.stage.BoardView;

/**
 * Brings up lessons, points out a player's first move, and nudges after a long pause. It never
 * blocks a move.
 */
final class LessonPresenter {
  private static final int LESSON_TURNS = 3;
  private static final long FIRST_MOVE_MILLIS = 1500;
  private static final long REPEAT_MILLIS = 6_000;
  private static final int FIRST_MOVE_REPEATS = 3;
  private static final long BOARD_NUDGE_MILLIS = 10_000;
  private static final long BUTTON_NUDGE_MILLIS = 30_000;

  private final GameSession session;
  private final BoardView board;
  private final LessonSchedule schedule;
  private final LessonPanel panel;
  private final PlayToolbar bar;
  private final ObservableValue<Boolean> nudgeIsOn;
  private final FxTimer timer = new FxTimer();
  private @Nullable PositionView view;
  private @Nullable Lesson shown;
  private int shownAtTurn;
  private int changes;
  private boolean silent;
  private boolean nextDealIsSilent;

  /** A game that the command line dealt has no lessons or nudges; the deals after it have. */
  LessonPresenter(
      GameSession session,
      BoardView board,
      LessonSchedule schedule,
      LessonPanel panel,
      PlayToolbar bar,
      ObservableValue<Boolean> nudgeIsOn,
      boolean withLessons) {
    this.session = session;
    this.board = board;
    this.schedule = schedule;
    this.panel = panel;
    this.bar = bar;
    this.nudgeIsOn = nudgeIsOn;
    nextDealIsSilent = !withLessons;
    panel.setOnClose(this::close);
  }

  boolean isLessonShown() {
    return shown != null;
  }

  /** Follows a deal, a move or a jump. The ticks of a clock are of no interest. */
  void changed(BoardChange change) {
    PositionView now = change.view();
    boolean dealt = change.cause() == BoardChange.Cause.DEAL;
    view = now;
    int current = ++changes;
    timer.stop();
    bar.suggestHint(false);
    if (dealt || change.cause() == BoardChange.Cause.UPDATE) {
      hide();
    }
    if (dealt) {
      silent = nextDealIsSilent;
      nextDealIsSilent = false;
      showDue(now, true);
    } else if (shown != null && change.cause() == BoardChange.Cause.MOVE) {
      schedule.markSeen(now.game().id(), shown);
    }
    board.whenCaughtUp(
        () -> {
          if (current == changes) {
            settled(now);
          }
        });
  }

  /** Acts out the move that the advisor suggested. */
  void suggested(Move move) {
    board.guide(move);
  }

  /** Stops pointing out moves, which would cover the hint that the player asked for. */
  void hinted() {
    timer.stop();
  }

  void restyle() {
    panel.restyle();
  }

  private void close() {
    if (shown != null && view != null) {
      schedule.markSeen(view.game().id(), shown);
    }
    hide();
  }

  private void settled(PositionView now) {
    if (shown != null && (!now.isPlaying() || now.turn() - shownAtTurn >= LESSON_TURNS)) {
      close();
    }
    showDue(now, false);
    if (!isTeaching(now) || !now.mode().offersHints() || now.awaitsOpponent()) {
      return;
    }
    if (shown != null && shown.level() == 1 && now.turn() == 0) {
      timer.start(FIRST_MOVE_MILLIS, () -> guideFirstMove(FIRST_MOVE_REPEATS));
    } else if (nudgesOnBoard(now)) {
      timer.start(BOARD_NUDGE_MILLIS, () -> nudge(session::suggest));
    } else {
      timer.start(BUTTON_NUDGE_MILLIS, () -> nudge(() -> bar.suggestHint(true)));
    }
  }

  private void showDue(PositionView now, boolean dealt) {
    if (shown == null && isTeaching(now)) {
      int level =
          now.mode().levels() > 0 && now.deal().daily().isEmpty() ? now.deal().setup().level() : 1;
      schedule
          .due(now.game().id(), now.mode(), level, now.scene(), dealt)
          .ifPresent(
              lesson -> {
                shown = lesson;
                shownAtTurn = now.turn();
                panel.show(now.game(), now.mode(), lesson);
              });
    }
  }

  private void guideFirstMove(int repeats) {
    session.suggest();
    if (repeats > 0) {
      timer.start(REPEAT_MILLIS, () -> guideFirstMove(repeats - 1));
    }
  }

  private void nudge(Runnable nudge) {
    if (nudgeIsOn.getValue() && board.getScene() != null && board.isVisible()) {
      nudge.run();
    }
  }

  private void hide() {
    shown = null;
    panel.hide();
  }

  private boolean isTeaching(PositionView now) {
    return !silent && now.isPlaying() && now.earns();
  }

  /**
   * Where finding a swap is the chore, a nudge shows one. In a puzzle that would spoil it, so it
   * only offers the hint.
   */
  private static boolean nudgesOnBoard(PositionView view) {
    return !view.game().hasSolver() && view.moves().stream().anyMatch(Move.Swap.class::isInstance);
  }
}
