package parlour.host.shell.play;

import java.util.concurrent.CompletableFuture;
import javafx.util.Subscription;
import parlour.host.play.GameSession;
import parlour.host.play.Playthroughs;
import parlour.host.play.records.Records;
import parlour.host.runtime.Games;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.board.BoardPane;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.ending.EndingButtons;
import parlour.host.shell.ending.EndingSummary;
import parlour.host.shell.ending.ResultPanel;
import parlour.host.shell.hud.CounterPresenter;
import parlour.host.shell.hud.LevelIntro;
import parlour.host.shell.hud.Scoreboard;
import parlour.host.shell.hud.TallyPanel;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.lessons.LessonBoardFactory;
import parlour.host.shell.lessons.LessonPanel;
import parlour.host.shell.lessons.LessonSchedule;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.newgame.NewGameDialog;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.replay.ReplayActions;
import parlour.host.shell.rules.RulesDialog;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.stage.BoardView;

/** Opens a session, and constructs and connects the parts of its screen. */
public final class PlayScreenFactory {
  private final Games games;
  private final Playthroughs playthroughs;
  private final Records records;
  private final ControlFactory controls;
  private final BackgroundTasks tasks;
  private final Navigator navigator;
  private final DialogStack dialogs;
  private final Toasts toasts;
  private final UiAnimations animations;
  private final KeyBindings keys;
  private final WindowPreferences preferences;
  private final BoardFactory boards;
  private final PictureFactory pictures;
  private final ReplayActions replays;
  private final ThemeMenu themeMenu;
  private final NewGameDialog newGame;
  private final RulesDialog rules;
  private final LessonSchedule lessonSchedule;
  private final LessonBoardFactory lessonBoards;

  public PlayScreenFactory(
      Games games,
      Playthroughs playthroughs,
      Records records,
      ControlFactory controls,
      BackgroundTasks tasks,
      Navigator navigator,
      DialogStack dialogs,
      Toasts toasts,
      UiAnimations animations,
      KeyBindings keys,
      WindowPreferences preferences,
      BoardFactory boards,
      PictureFactory pictures,
      ReplayActions replays,
      ThemeMenu themeMenu,
      NewGameDialog newGame,
      RulesDialog rules,
      LessonSchedule lessonSchedule,
      LessonBoardFactory lessonBoards) {
    this.games = games;
    this.playthroughs = playthroughs;
    this.records = records;
    this.controls = controls;
    this.tasks = tasks;
    this.navigator = navigator;
    this.dialogs = dialogs;
    this.toasts = toasts;
    this.animations = animations;
    this.keys = keys;
    this.preferences = preferences;
    this.boards = boards;
    this.pictures = pictures;
    this.replays = replays;
    this.themeMenu = themeMenu;
    this.newGame = newGame;
    this.rules = rules;
    this.lessonSchedule = lessonSchedule;
    this.lessonBoards = lessonBoards;
  }

  /** Opens a game. If it cannot be opened, the screen says why and leaves. */
  public AppScreen create(Route.PlayRoute route) {
    FxThreadListener events = new FxThreadListener();
    GameSession session = new GameSession(playthroughs, events);
    session.open(() -> route.open(playthroughs, records, games, games.require(route.game())));
    BoardView board = boards.create();
    Scoreboard scoreboard = new Scoreboard(pictures, animations);
    TallyPanel tallies = new TallyPanel(boards, pictures);
    LessonPanel lesson = new LessonPanel(controls, boards, lessonBoards, animations);
    PlayLayout parts = layout(session, board, scoreboard, tallies, lesson);

    AutoplayController autoplay = new AutoplayController(session, board);
    CounterPresenter counters = new CounterPresenter(board, boards, scoreboard, tallies);
    boolean withLessons = !(route instanceof Route.NewGame dealt) || dealt.withLessons();
    PlayPresenter presenter =
        new PlayPresenter(
            board,
            boards,
            records,
            tasks,
            toasts,
            counters,
            new LessonPresenter(
                session,
                board,
                lessonSchedule,
                lesson,
                parts.bar,
                preferences.nudge(),
                withLessons),
            new EndingPresenter(board, parts, counters.best(), games, records, tasks, animations),
            parts,
            autoplay);
    PositionClipboard clipboard = new PositionClipboard(session, playthroughs, tasks, toasts);
    MoreMenu moreMenu =
        new MoreMenu(
            session, navigator, toasts, replays, preferences.mute(), parts.outlook, clipboard);
    PlayCommands commands =
        new PlayCommands(
            session, parts, presenter, autoplay, themeMenu, moreMenu, newGame, rules, navigator);

    events.connect(presenter);
    parts.bar.connect(commands::perform, commands::press);

    board.controls().connect(session::play);
    board.controls().setPreviewSource(session::preview);
    Subscription styleChanges = boards.onChange(presenter::refresh);
    EditedLevelWatcher edits =
        new EditedLevelWatcher(games, session, playthroughs, toasts, presenter::view);
    Runnable close =
        () -> {
          events.connect(null);
          styleChanges.unsubscribe();
          edits.close();
          CompletableFuture<Void> closed = session.close();
          // Quitting waits for background tasks, and so for this.
          tasks.run(
              () -> {
                closed.join();
              });
        };
    PlayScreen screen =
        new PlayScreen(
            route.game(),
            session,
            parts,
            new PlayKeyHandler(keys, session, board, parts, presenter, clipboard),
            commands,
            dialogs.showing(),
            close);
    presenter.setOnRetry(session::retry);
    presenter.setOnLeave(() -> navigator.leave(screen));
    return screen;
  }

  private PlayLayout layout(
      GameSession session,
      BoardView board,
      Scoreboard scoreboard,
      TallyPanel tallies,
      LessonPanel lesson) {
    ResultPanel result =
        new ResultPanel(
            keys,
            controls,
            animations,
            new EndingSummary(controls, boards, pictures, animations),
            new EndingButtons(session, playthroughs, controls, navigator, toasts, replays));
    ActionButtons actions = new ActionButtons(session, board.controls(), controls, pictures);
    return new PlayLayout(
        board,
        new BoardPane(board, controls, keys, boards, tasks),
        new PlayHeading(controls, keys, navigator, boards),
        new LevelIntro(controls, pictures, animations),
        new PausePanel(controls, session),
        result,
        new OutlookIndicator(session, controls),
        new PlayToolbar(actions, controls, keys, boards),
        new Popover(controls, animations),
        scoreboard,
        tallies,
        lesson);
  }
}
