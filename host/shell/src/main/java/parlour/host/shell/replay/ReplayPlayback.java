package parlour.host.shell.replay;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.host.base.event.Notice;
import parlour.host.play.BoardChange;
import parlour.host.play.PositionView;
import parlour.host.play.Replay;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;
import parlour.host.stage.BoardView;

/** Steps through a replay on a board, one request to the game at a time. */
final class ReplayPlayback {
  /** The speeds on offer, in percent. */
  static final List<Integer> SPEEDS = List.of(50, 100, 200, 400, 800);

  private static final long BETWEEN_MOVES_MILLIS = 320;

  private final Replay replay;
  private final BackgroundTasks serialTasks;
  private final BoardView board;
  private final Consumer<Notice> onFailure;
  private final Property<PositionView> view;
  private final Property<Integer> step;
  private final Property<Integer> speed = new SimpleObjectProperty<>(100);
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private boolean busy;
  private int run;

  ReplayPlayback(
      Replay replay, BackgroundTasks serialTasks, BoardView board, Consumer<Notice> onFailure) {
    this.replay = replay;
    this.serialTasks = serialTasks;
    this.board = board;
    this.onFailure = onFailure;
    view = new SimpleObjectProperty<>(replay.view());
    step = new SimpleObjectProperty<>(replay.view().step());
    step.subscribe((was, is) -> catchUp());
  }

  /** The position on the board. */
  ObservableValue<PositionView> view() {
    return view;
  }

  /** The step that is wanted. Set it to go there; the board follows as fast as it can. */
  Property<Integer> step() {
    return step;
  }

  Property<Integer> speed() {
    return speed;
  }

  ReadOnlyBooleanProperty playing() {
    return playing;
  }

  /** Plays from here, or from the start if this is the end. */
  void play() {
    playing.set(true);
    if (step.getValue() == replay.lastStep()) {
      step.setValue(replay.firstStep());
    }
    scheduleNextStep();
  }

  void pause() {
    playing.set(false);
  }

  /** Pauses, and moves some steps on or back. */
  void stepBy(int steps) {
    pause();
    step.setValue(
        Math.max(replay.firstStep(), Math.min(replay.lastStep(), step.getValue() + steps)));
  }

  private void catchUp() {
    int wanted = step.getValue();
    int shown = view.getValue().step();
    if (busy || wanted == shown) {
      return;
    }
    busy = true;
    serialTasks.run(
        () -> wanted == shown + 1 ? replay.next().orElseThrow() : replay.seek(wanted),
        this::show,
        onFailure);
  }

  private void show(BoardChange change) {
    busy = false;
    view.setValue(change.view());
    board.show(change);
    catchUp();
    scheduleNextStep();
  }

  private void scheduleNextStep() {
    int mine = ++run;
    if (step.getValue() == replay.lastStep()) {
      pause();
    }
    if (busy || !playing.get()) {
      return;
    }
    Runnable advance =
        () -> {
          if (mine == run && playing.get()) {
            step.setValue(Math.min(replay.lastStep(), step.getValue() + 1));
          }
        };
    Optional<java.time.Duration> tick = view.getValue().mode().tick();
    long millis =
        tick.map(java.time.Duration::toMillis).orElse(BETWEEN_MOVES_MILLIS)
            * 100
            / speed.getValue();
    if (tick.isPresent()) {
      FxThread.later(millis, advance);
    } else {
      board.whenCaughtUp(() -> FxThread.later(millis, advance));
    }
  }
}
