package parlour.host.shell;

import java.util.Locale;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import parlour.host.art.Theme;
import parlour.host.art.ThemePainter;
import parlour.host.art.Themes;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;
import parlour.host.catalogue.Catalogues;
import parlour.host.play.Playthroughs;
import parlour.host.play.records.Records;
import parlour.host.plugins.Plugins;
import parlour.host.runtime.Games;
import parlour.host.shell.appearance.ActiveTheme;
import parlour.host.shell.appearance.SystemTheme;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.content.TopBar;
import parlour.host.shell.content.WindowContent;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.daily.CalendarDialog;
import parlour.host.shell.daily.DailyScreen;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyEventFilter;
import parlour.host.shell.lessons.LessonBoardFactory;
import parlour.host.shell.lessons.LessonSchedule;
import parlour.host.shell.library.GameCard;
import parlour.host.shell.library.LibraryScreen;
import parlour.host.shell.library.MoreGames;
import parlour.host.shell.library.ShareCodeDialog;
import parlour.host.shell.map.LevelSetChooser;
import parlour.host.shell.map.MapScreen;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.navigation.RouteResolver;
import parlour.host.shell.navigation.ScreenStack;
import parlour.host.shell.newgame.NewGameDialog;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.play.PlayScreenFactory;
import parlour.host.shell.play.ThemeMenu;
import parlour.host.shell.plugins.FileDropHandler;
import parlour.host.shell.plugins.InstallFlow;
import parlour.host.shell.plugins.PluginsScreen;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.records.RecordsScreen;
import parlour.host.shell.replay.ReplayActions;
import parlour.host.shell.replay.ReplayScreen;
import parlour.host.shell.rules.RulesDialog;
import parlour.host.shell.settings.SettingsScreen;
import parlour.host.shell.settings.ShortcutsDialog;
import parlour.host.shell.studio.DraftInstaller;
import parlour.host.shell.studio.StudioLauncher;
import parlour.host.shell.studio.StudioScreen;
import parlour.host.shell.studio.ThemeExporter;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;
import parlour.host.shell.themes.ThemesScreen;
import parlour.host.shell.unsaved.UnsavedDialog;
import parlour.host.shell.unsaved.UnsavedMark;

/**
 * The window's composition root: it constructs the parts that screens share, and each screen when
 * the player goes there. No other class sees all of the host's services, and none is given this
 * one.
 */
final class WindowAssembly {
  private final Profile profile;
  private final Settings settings;
  private final Notices notices;
  private final PendingWrites pendingWrites;
  private final Games games;
  private final Playthroughs playthroughs;
  private final Records records;
  private final Plugins plugins;
  private final Catalogues catalogues;
  private final Themes themes;
  private final ThemePainter painter;
  private final ThemeEditor themeEditor;

  private final Stage stage = new Stage();
  private final ScreenStack navigator = new ScreenStack(this::screenFor);
  private final WindowPreferences preferences;
  private final ControlFactory controls;
  private final UiAnimations animations;
  private final DialogStack dialogs;
  private final Toasts toasts;
  private final BackgroundTasks tasks;
  private final KeyBindings keys;
  private final ActiveTheme activeTheme;
  private final SystemTheme systemTheme;
  private final WindowContent content;
  private final PictureFactory pictures;
  private final BoardFactory boards;
  private final FileChoosers choosers;
  private final RouteResolver routes;
  private final ReplayActions replays;
  private final InstallFlow installs;
  private final StudioLauncher studio;

  WindowAssembly(
      Profile profile,
      Settings settings,
      Notices notices,
      PendingWrites pendingWrites,
      Games games,
      Playthroughs playthroughs,
      Records records,
      Plugins plugins,
      Catalogues catalogues,
      Themes themes,
      ThemePainter painter,
      ThemeEditor themeEditor,
      Theme firstTheme,
      SystemTheme systemTheme) {
    this.profile = profile;
    this.settings = settings;
    this.notices = notices;
    this.pendingWrites = pendingWrites;
    this.games = games;
    this.playthroughs = playthroughs;
    this.records = records;
    this.plugins = plugins;
    this.catalogues = catalogues;
    this.themes = themes;
    this.painter = painter;
    this.themeEditor = themeEditor;
    this.systemTheme = systemTheme;

    Image icon = new Image(ShellWindow.resource(ShellWindow.class, "icon.png"));
    stage.getIcons().add(icon);
    preferences = new WindowPreferences(settings);
    controls = new ControlFactory(preferences.language());
    animations = new UiAnimations(preferences);
    dialogs = new DialogStack(controls, animations);
    toasts = new Toasts(controls, animations, dialogs);
    tasks = new BackgroundTasks(toasts::warn);
    keys = new KeyBindings(settings, notices);
    activeTheme = new ActiveTheme(themes, firstTheme, tasks);
    content =
        new WindowContent(
            navigator,
            new TopBar(controls, keys, navigator, icon),
            dialogs,
            toasts,
            activeTheme,
            preferences,
            painter,
            new AsyncImagePane(tasks, stage.renderScaleXProperty()));
    pictures =
        new PictureFactory(
            painter,
            themes,
            tasks,
            content.scale().multiply(stage.renderScaleXProperty()),
            preferences.language());
    boards = new BoardFactory(painter, activeTheme.theme(), preferences);
    choosers = new FileChoosers(stage, preferences.language());
    routes = new RouteResolver(games, playthroughs, themes);
    replays = new ReplayActions(playthroughs, routes, choosers, tasks, navigator, toasts);
    studio = new StudioLauncher(controls, dialogs, tasks, navigator, themeEditor);
    installs =
        new InstallFlow(plugins, catalogues, themes, controls, dialogs, tasks, toasts, navigator);
  }

  /** Connects the window to the keyboard, to dropped files and to the host's events. */
  WindowController window() {
    UnsavedDialog unsaved =
        new UnsavedDialog(pendingWrites, playthroughs, games, controls, dialogs, tasks, replays);
    Runnable quit = () -> unsaved.confirmQuit(stage::close);
    content.overlays().add(1, UnsavedMark.of(pendingWrites, controls, unsaved));
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          quit.run();
        });

    KeyDispatcher dispatcher =
        new KeyDispatcher(
            content,
            keys,
            navigator,
            dialogs,
            toasts,
            preferences,
            activeTheme,
            shortcutsDialog(),
            quit);
    content.scene().addEventHandler(KeyEvent.KEY_PRESSED, dispatcher::pressed);
    new KeyEventFilter(keys, Locale.getDefault()).install(content.scene(), stage);
    new FileDropHandler(controls, studio::takeDrop, replays, installs).install(content);
    Registration themeChanges = themes.watch(FxThread.coalesced(this::themesChanged));
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> themeChanges.close());
    notices.listen(notice -> Platform.runLater(() -> toasts.warn(notice)));
    systemTheme.watch(stage);
    activeTheme.refresh(); // The desktop may have answered since the first theme was chosen.
    return new WindowController(settings, preferences, stage, content, navigator, tasks, toasts);
  }

  private void themesChanged() {
    activeTheme.refresh();
    systemTheme.refresh();
  }

  private AppScreen screenFor(Route route) {
    if (route instanceof Route.PlayRoute play) {
      return playScreens().create(play);
    } else if (route instanceof Route.EditTheme edit) {
      return new StudioScreen(
          edit,
          controls,
          dialogs,
          navigator,
          choosers,
          tasks,
          pictures,
          painter,
          games,
          themeEditor,
          studio,
          themeExporter(),
          new DraftInstaller(controls, dialogs, tasks, themeEditor, plugins, themes));
    } else if (route instanceof Route.WatchReplay watch) {
      return new ReplayScreen(
          games,
          controls,
          keys,
          navigator,
          toasts,
          boards,
          replays,
          rulesDialog(),
          tasks.serial(),
          watch.replay());
    } else if (route instanceof Route.LevelMap map) {
      return new MapScreen(
          map,
          games,
          playthroughs,
          records,
          controls,
          tasks.serial(),
          pictures.serial(),
          navigator,
          toasts,
          activeTheme.theme(),
          new LevelSetChooser(controls, navigator, choosers, installs));
    }
    return switch ((Route.Section) route) {
      case LIBRARY -> library();
      case DAILY ->
          new DailyScreen(
              controls,
              games,
              playthroughs,
              records,
              themes,
              tasks.serial(),
              pictures.serial(),
              navigator,
              toasts,
              new CalendarDialog(controls, dialogs));
      case RECORDS ->
          new RecordsScreen(controls, navigator.lastGame(), games, records, tasks, replays);
      case THEMES ->
          new ThemesScreen(
              controls,
              tasks,
              pictures.serial(),
              themes,
              games,
              painter,
              installs,
              choosers,
              studio,
              themeExporter());
      case PLUGINS ->
          new PluginsScreen(controls, choosers, plugins, catalogues, dialogs, tasks, installs);
      case SETTINGS ->
          new SettingsScreen(
              controls, preferences, systemTheme, profile, toasts, shortcutsDialog());
    };
  }

  private AppScreen library() {
    MoreGames more =
        new MoreGames(
            catalogues,
            controls,
            tasks.serial(),
            pictures,
            installs,
            navigator,
            replays,
            new ShareCodeDialog(routes, controls, dialogs, tasks, navigator));
    return new LibraryScreen(
        controls,
        plugins::refresh,
        games,
        playthroughs,
        records,
        themes,
        tasks.serial(),
        dialogs,
        animations,
        game ->
            new GameCard(
                pictures,
                games,
                playthroughs,
                records,
                controls,
                tasks,
                navigator,
                newGameDialog(),
                rulesDialog(),
                game),
        more);
  }

  private PlayScreenFactory playScreens() {
    return new PlayScreenFactory(
        games,
        playthroughs,
        records,
        controls,
        tasks,
        navigator,
        dialogs,
        toasts,
        animations,
        keys,
        preferences,
        boards,
        pictures,
        replays,
        new ThemeMenu(themes, activeTheme.theme(), controls, tasks.serial(), navigator),
        newGameDialog(),
        rulesDialog(),
        new LessonSchedule(settings),
        lessonBoards());
  }

  private LessonBoardFactory lessonBoards() {
    return new LessonBoardFactory(playthroughs, boards, tasks);
  }

  private NewGameDialog newGameDialog() {
    return new NewGameDialog(playthroughs, records, controls, dialogs, tasks, navigator);
  }

  private RulesDialog rulesDialog() {
    return new RulesDialog(controls, dialogs, shortcutsDialog(), boards, lessonBoards());
  }

  private ShortcutsDialog shortcutsDialog() {
    return new ShortcutsDialog(controls, keys, dialogs, toasts);
  }

  private ThemeExporter themeExporter() {
    return new ThemeExporter(controls, dialogs, toasts, choosers, tasks, themeEditor);
  }
}
