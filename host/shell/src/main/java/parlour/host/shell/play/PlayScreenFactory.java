package parlour.host.shell.play;

import java.util.concurrent.CompletableFuture;
import javafx.util.Subscription;
import parlour.host.play.GameSession;
import parlour.host.play.Playthroughs;
import parlour.host.play.records.Records;
import parlour.host.runtime.Games;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.keys.KeyBindings;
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
      RulesDialog rules) {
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
  }

  /** Opens a game. If it cannot be opened, the screen says why and leaves. */
  public AppScreen create(Route.PlayRoute route) {
    FxThreadListener events = new FxThreadListener();
    GameSession session = new GameSession(playthroughs, events);
    session.open(() -> route.open(playthroughs, games.require(route.game())));
    BoardView board = boards.create();
    PlayLayout parts = layout(session, board);
    AutoplayController autoplay = new AutoplayController(session, board);
    PlayPresenter presenter =
        new PlayPresenter(board, boards, records, tasks, toasts, animations, parts, autoplay);
    MoreMenu moreMenu =
        new MoreMenu(session, navigator, toasts, replays, preferences.mute(), parts.outlook);
    PlayCommands commands =
        new PlayCommands(session, parts, presenter, autoplay, themeMenu, moreMenu, newGame, rules);

    events.connect(presenter);
    parts.bar.connect(commands::perform, commands::press);
    parts.result.setOnHide(() -> presenter.showResult(false));
    board.controls().connect(session::play);
    Subscription styleChanges = boards.onChange(presenter::refresh);
    Runnable close =
        () -> {
          events.connect(null);
          styleChanges.unsubscribe();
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
            new PlayKeyHandler(keys, session, board, parts, presenter),
            commands,
            dialogs.showing(),
            close);
    presenter.setOnLeave(() -> navigator.leave(screen));
    return screen;
  }

  private PlayLayout layout(GameSession session, BoardView board) {
    return new PlayLayout(
        board,
        new PlayHeading(controls, keys, navigator, boards),
        new Scoreboard(board, boards, pictures),
        new OutlookIndicator(session, controls),
        new TallyPanel(boards, pictures),
        new PausePanel(controls, session),
        new ResultPanel(keys, session, playthroughs, controls, animations, replays),
        new PlayToolbar(session, controls, keys, boards),
        new Popover(controls, animations));
  }
}
