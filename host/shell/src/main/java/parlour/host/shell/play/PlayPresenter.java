package parlour.host.shell.play;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Move;
import parlour.api.Outlook;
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
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.hud.CounterPresenter;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;
import parlour.host.stage.BoardView;

/** Shows what happens in a session. Its methods run on the JavaFX thread. */
final class PlayPresenter implements GameSession.Listener {
  private static final MessageBundle TEXTS = MessageBundle.beside(PlayPresenter.class);

  private final BoardFactory boards;
  private final Records records;
  private final BackgroundTasks tasks;
  private final Toasts toasts;
  private final CounterPresenter counters;
  private final LessonPresenter lessons;
  private final EndingPresenter ending;
  private final BoardView board;
  private final PlayLayout parts;
  private final AutoplayController autoplay;
  private Runnable leave = () -> {};
  private Runnable retry = () -> {};

  private @Nullable PositionView view;

  private boolean paused;
  private boolean earlierGame;
  private boolean laterGame;

  PlayPresenter(
      BoardView board,
      BoardFactory boards,
      Records records,
      BackgroundTasks tasks,
      Toasts toasts,
      CounterPresenter counters,
      LessonPresenter lessons,
      EndingPresenter ending,
      PlayLayout parts,
      AutoplayController autoplay) {
    this.board = board;
    this.boards = boards;
    this.records = records;
    this.tasks = tasks;
    this.toasts = toasts;
    this.counters = counters;
    this.lessons = lessons;
    this.ending = ending;

    this.parts = parts;
    this.autoplay = autoplay;
    ending.setOnChange(this::showControls);
    board.controls().aimedAction().subscribe((was, is) -> showAim(is));
  }

  /** Sets what happens when there is nothing more to be played here. */
  void setOnLeave(Runnable leave) {
    this.leave = leave;
  }

  /** Sets what Try again does after a fault of the game's. */
  void setOnRetry(Runnable retry) {
    this.retry = retry;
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
    view = now;
    board.setBoardStyle(boards.style(now.game()));
    parts.boardArea.fit(now, dealt);
    counters.show(change);
    ending.changed(change);
    if (!byClock) {
      parts.intro.hide();
      parts.status.clearMessage();
      parts.status.setThinking(now.awaitsOpponent());
      parts.bar.actions.hint(Optional.empty());
      parts.outlook.follow(now);
      lessons.changed(change);
      showTexts(now);
    }
    if (dealt) {
      parts.intro.show(boards.style(now.game()), now);
      board.whenCaughtUp(parts.intro::hideSoon);
      tasks.run(
          () -> records.of(now.game().id()),
          results -> {
            counters.best().read(now, results);
            counters.refresh();
            view().ifPresent(this::showTexts);
          });
    }
    if (!byClock || !now.isPlaying()) {
      board.announce(Narration.result(done, dealt ? null : before, now));
    }
    showControls();
  }

  @Override
  public void refused(UserFacingException error) {
    PositionView now = view;
    parts.status.setThinking(false);
    if (now == null || now.game().runtime().hasHung()) {
      toasts.warn(BackgroundTasks.toNotice(error));
      leave.run();
    } else if (error instanceof GameFaultException) {
      toasts.warn(BackgroundTasks.toNotice(error), retry);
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
    this.paused = paused;
    counters.setPaused(paused);
    parts.setPaused(paused);
    showControls();
  }

  @Override
  public void hinted(Advice advice) {
    PositionView now = Objects.requireNonNull(view);
    Optional<Message> move =
        advice
            .move()
            .map(advised -> TEXTS.message("hint", Narration.move(advised, now, board::name)));
    lessons.hinted();
    board.hint(advice);
    parts.bar.actions.hint(advice.move());
    parts.bar.suggestHint(false);
    if (advice.reason().isPresent()) {
      say(now.game().texts().message(advice.reason().get()));
    } else if (advice.outlook() == Outlook.LOST) {
      say(TEXTS.message("hint.lost"));
    } else if (advice.move().filter(Narration::isShownOnBoard).isPresent()) {
      board.announce(move.orElseThrow());
    } else {
      say(move.orElse(TEXTS.message("hint.none")));
    }
  }

  @Override
  public void suggested(Move move) {
    lessons.suggested(move);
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
              parts.boardArea.fit(now, false);
              board.setBoardStyle(boards.style(now.game()));
              showTexts(now);
              counters.refresh();
              lessons.restyle();
              ending.refresh();
            });
    showControls();
  }

  /** Brings back the result panel that was hidden. */
  void showResult() {
    ending.show();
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
                      earlierGame, laterGame, paused, ending.isHidden(), autoplay));
            });
  }

  private void showTexts(PositionView now) {
    parts.heading.show(now);
    parts.status.show(
        now, boards.style(now.game()), counters.best().isFirstGame(now), lessons.isLessonShown());
  }

  private void showAim(Optional<String> action) {
    action.ifPresentOrElse(
        id -> say(TEXTS.message("aim", Narration.action(Objects.requireNonNull(view), id))),
        parts.status::clearMessage);
  }

  private void say(Message message) {
    parts.status.showMessage(message);
    board.announce(message);
  }
}
