package parlour.host.shell.lessons;

import java.util.List;
import java.util.function.Supplier;
import parlour.host.play.BoardChange;
import parlour.host.runtime.Game;
import parlour.host.shell.pages.LazyCell;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxTimer;
import parlour.host.stage.BoardView;

/**
 * A small, silent board that plays a lesson's moves a few times once in view, and again when
 * pointed at.
 */
public final class LessonBoard extends LazyCell {
  private static final int ROUNDS = 3;
  private static final long BEFORE_MILLIS = 500;
  private static final long AFTER_MILLIS = 1300;

  private final Game game;
  private final Supplier<List<BoardChange>> loader;
  private final BoardFactory boards;
  private final BackgroundTasks tasks;
  private final BoardView board;
  private final FxTimer timer = new FxTimer();

  /** The deal, and then each move. */
  private List<BoardChange> changes = List.of();

  private int run;
  private boolean playing;

  LessonBoard(
      Game game, Supplier<List<BoardChange>> loader, BoardFactory boards, BackgroundTasks tasks) {
    this.game = game;
    this.loader = loader;
    this.boards = boards;
    this.tasks = tasks;
    board = boards.create();
    board.setMouseTransparent(true);
    board.setPrefSize(0, 0);
    setOnMouseEntered(
        event -> {
          if (!playing) {
            viewChanged();
          }
        });
  }

  /** Applies the window's theme and language again. */
  public void restyle() {
    board.setBoardStyle(boards.style(game));
    boards.applyPreferences(board, 1);
    board.setVolume(0);
  }

  @Override
  protected void build() {
    getChildren().add(board);
    restyle();
    // A lesson that cannot be played is for `parlour check` to report. Its sentence still shows.
    tasks.run(
        loader,
        loaded -> {
          changes = loaded;
          viewChanged();
        },
        failure -> board.setVisible(false));
  }

  @Override
  protected void viewChanged() {
    run++;
    timer.stop();
    playing = isInView() && !changes.isEmpty();
    if (playing) {
      startRound(ROUNDS);
    }
  }

  private void startRound(int roundsLeft) {
    board.show(changes.get(0));
    playing = roundsLeft > 0 && getScene() != null;
    if (playing) {
      whenStill(BEFORE_MILLIS, () -> playMove(1, roundsLeft));
    }
  }

  private void playMove(int index, int roundsLeft) {
    BoardChange change = changes.get(index);
    change.move().ifPresent(board::guide);
    whenStill(
        0,
        () -> {
          board.show(change);
          if (index + 1 < changes.size()) {
            whenStill(BEFORE_MILLIS, () -> playMove(index + 1, roundsLeft));
          } else {
            whenStill(AFTER_MILLIS, () -> startRound(roundsLeft - 1));
          }
        });
  }

  private void whenStill(long millis, Runnable next) {
    int started = run;
    board.whenCaughtUp(
        () -> {
          if (started == run) {
            timer.start(millis, next);
          }
        });
  }
}
