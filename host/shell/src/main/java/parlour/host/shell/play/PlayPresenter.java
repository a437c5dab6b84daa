package parlour.host.shell.play;

import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Outlook;
import parlour.api.Status;
import parlour.host.art.script.SoundRole;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.BoardChange;
import parlour.host.play.GameSession;
import parlour.host.play.PositionView;
import parlour.host.play.records.Records;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.IllegalMoveException;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;
import parlour.host.stage.BoardView;

/** Shows what happens in a session. Its methods run on the JavaFX thread. */
final class PlayPresenter implements GameSession.Listener {
  private static final MessageBundle TEXTS = MessageBundle.beside(PlayPresenter.class);

  private static final long WIN_MILLIS = 900;
  private static final long LOSS_MILLIS = 350;

  private final BoardFactory boards;
  private final Records records;
  private final BackgroundTasks tasks;
  private final Toasts toasts;
  private final UiAnimations animations;
  private final BoardView board;
  private final PlayLayout parts;
  private final AutoplayController autoplay;
  private Runnable leave = () -> {};
  private final BestScoreTracker best = new BestScoreTracker();
  private @Nullable PositionView view;
  private boolean sideIsStale;
  private boolean paused;
  private boolean earlierGame;
  private boolean laterGame;
  private boolean resultHidden;

  PlayPresenter(
      BoardView board,
      BoardFactory boards,
      Records records,
      BackgroundTasks tasks,
      Toasts toasts,
      UiAnimations animations,
      PlayLayout parts,
      AutoplayController autoplay) {
    this.board = board;
    this.boards = boards;
    this.records = records;
    this.tasks = tasks;
    this.toasts = toasts;
    this.animations = animations;

    this.parts = parts;
    this.autoplay = autoplay;
  }

  /** Sets what happens when there is nothing more to be played here. */
  void setOnLeave(Runnable leave) {
    this.leave = leave;
  }

  /** The position, once a game has been opened. */
  Optional<PositionView> view() {
    return Optional.ofNullable(view);
  }

  boolean isPaused() {
    return paused;
  }

  boolean hasEarlierGame() {
    return earlierGame;
  }

  @Override
  public void changed(BoardChange change) {
    FxThread.assertCurrent();
    PositionView before = view;
    PositionView now = change.view();
    boolean dealt = change.cause() == BoardChange.Cause.DEAL;
    boolean byClock = change.cause() == BoardChange.Cause.TICK && now.mode().tick().isPresent();
    Message done =
        change
            .move()
            .map(move -> Narration.move(move, now, board::name))
            .orElse(dealt ? now.game().name() : TEXTS.message("jumped", now.turn()));
    if (!byClock) {
      showSide();
      parts.status.clearMessage();
      parts.bar.hint(Optional.empty());
      parts.outlook.follow(now);
    }
    view = now;
    board.setStyle(boards.style(now.game()));
    parts.boardArea.fit(now, dealt);
    board.show(change);
    if (dealt) {
      tasks.run(
          () -> records.of(now.game().id()),
          results -> {
            best.read(now, results);
            refresh();
          });
    }
    if (!byClock || !now.isPlaying()) {
      board.announce(Narration.result(done, dealt ? null : before, now));
    }
    if (!byClock || before == null || !before.standing().equals(now.standing())) {
      showFigures(now);
    }
    showEnd(change);
    showControls();
    // The side panel is the slowest part to lay out, and would tell of a cascade before it is seen.
    sideIsStale = true;
    board.whenCaughtUp(this::showSide);
  }

  @Override
  public void refused(UserFacingException error) {
    PositionView now = view;
    if (now == null || now.game().runtime().hasHung()) {
      toasts.warn(BackgroundTasks.toNotice(error));
      leave.run();
    } else if (error instanceof GameFaultException) {
      toasts.warn(BackgroundTasks.toNotice(error));
    } else if (!(error instanceof IllegalMoveException move)) {
      say(error.reason());
    } else if (now.isPlaying()) {
      board.refuse(move.move(), move.beats());
      say(error.reason());
    }
  }

  @Override
  public void ended(Message reason) {
    toasts.warn(new Notice(reason, ""));
    leave.run();
  }

  @Override
  public void paused(boolean paused) {
    boolean focused = hasFocus(parts.boardArea) || hasFocus(parts.pausePanel);
    this.paused = paused;
    parts.boardArea.setVisible(!paused);
    parts.pausePanel.setVisible(paused);
    showControls();
    if (focused) {
      parts.requestFocus();
    }
  }

  @Override
  public void hinted(Advice advice) {
    PositionView now = Objects.requireNonNull(view);
    Optional<Message> move =
        advice
            .move()
            .map(advised -> TEXTS.message("hint", Narration.move(advised, now, board::name)));
    board.hint(advice);
    parts.bar.hint(advice.move());
    if (advice.outlook() == Outlook.LOST) {
      say(TEXTS.message("hint.lost"));
    } else if (advice.move().filter(Narration::isShownOnBoard).isPresent()) {
      board.announce(move.orElseThrow());
    } else {
      say(move.orElse(TEXTS.message("hint.none")));
    }
  }

  @Override
  public void outlook(Outlook outlook) {
    parts.outlook.show(outlook);
  }

  @Override
  public void autoplaying(boolean autoplaying) {
    autoplay.follow(autoplaying);
    if (autoplaying) {
      board.controls().deselect();
    }
    showControls();
  }

  @Override
  public void whenSeen(Runnable proceed) {
    autoplay.whenSeen(proceed);
  }

  @Override
  public void otherGames(boolean earlier, boolean later) {
    earlierGame = earlier;
    laterGame = later;
    showControls();
  }

  /** Shows everything again, as after a change of theme, language or a setting. */
  void refresh() {
    view()
        .ifPresent(
            now -> {
              board.setStyle(boards.style(now.game()));
              showFigures(now);
              sideIsStale = true;
              showSide();
            });
    showControls();
  }

  /** Lays the result panel over the board, or hides it to show the board. */
  void showResult(boolean shown) {
    boolean focused = hasFocus(parts) && !parts.popover.isVisible();
    resultHidden = !shown;
    view()
        .filter(now -> shown)
        .ifPresentOrElse(now -> parts.result.open(now, best.isBeatenBy(now)), parts.result::close);
    showControls();
    if (focused) {
      parts.requestFocus();
    }
  }

  void showControls() {

    boards.applyPreferences(board, autoplay.animationFactor());
    view()
        .ifPresent(
            now -> {
              board.controls().setEnabled(now.isPlaying() && !paused);
              parts.bar.show(
                  now,
                  new PlayToolbar.ToolbarState(
                      earlierGame, laterGame, paused, resultHidden && !now.isPlaying(), autoplay));
            });
  }

  private void showFigures(PositionView now) {
    parts.heading.show(now);
    parts.scoreboard.show(now, best.with(now));
    parts.status.show(now, boards.style(now.game()), best.isFirstGame(now));
  }

  private void showSide() {
    if (sideIsStale && view != null) {
      sideIsStale = false;
      parts.side.show(view);
    }
  }

  private void showEnd(BoardChange change) {
    PositionView now = change.view();
    if (parts.result.isVisible()) {
      showResult(false);
    }
    resultHidden = false;
    if (now.isPlaying()) {
      return;
    }
    boolean won = now.standing().status() == Status.WON;
    Runnable card = ifStillAt(now, () -> showResult(true));
    board.whenCaughtUp(
        change.move().isEmpty()
            ? card
            : ifStillAt(
                now,
                () -> {
                  board.sound(won ? SoundRole.WIN : SoundRole.LOSE);
                  if (won) {
                    board.celebrate();
                  }
                  animations.after(won ? WIN_MILLIS : LOSS_MILLIS, card);
                }));
  }

  private Runnable ifStillAt(PositionView position, Runnable action) {
    return () -> view().filter(position::equals).ifPresent(same -> action.run());
  }

  // Node.isFocusWithin would say no while the window is minimised or behind another.
  private static boolean hasFocus(Node part) {
    return part.getScene() != null && Focus.isWithin(part.getScene().getFocusOwner(), part);
  }

  private void say(Message message) {
    parts.status.showMessage(message);
    board.announce(message);
  }
}
