package parlour.host.shell.play;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.api.Status;
import parlour.host.art.script.SoundRole;
import parlour.host.play.BoardChange;
import parlour.host.play.PositionView;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.Records;
import parlour.host.runtime.Games;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.ending.Ending;
import parlour.host.shell.ending.EndingTexts;
import parlour.host.shell.hud.BestScoreTracker;
import parlour.host.shell.navigation.LevelSet;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.stage.BoardView;

/** Gives the end of a game its sound and its moment, and then shows the result panel. */
final class EndingPresenter {
  private static final long WIN_MILLIS = 900;
  private static final long LOSS_MILLIS = 350;

  private final BoardView board;
  private final PlayLayout parts;
  private final BestScoreTracker best;
  private final Games games;
  private final Records records;
  private final BackgroundTasks tasks;
  private final UiAnimations animations;
  private Runnable onChange = () -> {};
  private @Nullable PositionView view;
  private boolean hidden;

  EndingPresenter(
      BoardView board,
      PlayLayout parts,
      BestScoreTracker best,
      Games games,
      Records records,
      BackgroundTasks tasks,
      UiAnimations animations) {
    this.board = board;
    this.parts = parts;
    this.best = best;
    this.games = games;
    this.records = records;
    this.tasks = tasks;
    this.animations = animations;
    parts.result.setOnHide(() -> setHidden(true));
  }

  /** Sets what runs when the panel is hidden or shown. */
  void setOnChange(Runnable onChange) {
    this.onChange = onChange;
  }

  /** Whether the player closed the panel to see the board. */
  boolean isHidden() {
    return hidden;
  }

  void changed(BoardChange change) {
    PositionView now = change.view();
    view = now;
    hidden = false;
    if (parts.result.isVisible()) {
      parts.keepingFocus(parts.result::close);
    }
    if (!now.isPlaying()) {
      board.whenCaughtUp(
          ifStillAt(now, change.move().isEmpty() ? this::show : () -> celebrate(now)));
    }
  }

  /** Shows the panel, with what the records now say. */
  void show() {
    PositionView now = Objects.requireNonNull(view);
    tasks.run(
        () -> records.of(now.game().id()),
        results -> ifStillAt(now, () -> open(now, results)).run());
  }

  /** Builds the panel again if it is showing, as after a change of theme or language. */
  void refresh() {
    if (parts.result.isVisible()) {
      show();
    }
  }

  private void celebrate(PositionView now) {
    boolean won = now.standing().status() == Status.WON;
    board.sound(won ? SoundRole.WIN : SoundRole.LOSE);
    if (won) {
      board.celebrate();
    }
    animations.after(won ? WIN_MILLIS : LOSS_MILLIS, ifStillAt(now, this::show));
  }

  private void open(PositionView now, GameResults results) {
    parts.keepingFocus(
        () ->
            parts.result.open(
                new Ending(now, results, best.isBeatenBy(now), LevelSet.of(games, now)),
                Narration.result(EndingTexts.heading(now), now, now)));
    setHidden(false);
  }

  private void setHidden(boolean hidden) {
    this.hidden = hidden;
    if (hidden) {
      parts.keepingFocus(parts.result::close);
    }
    onChange.run();
  }

  private Runnable ifStillAt(PositionView position, Runnable action) {
    return () -> {
      if (position.equals(view)) {
        action.run();
      }
    };
  }
}
