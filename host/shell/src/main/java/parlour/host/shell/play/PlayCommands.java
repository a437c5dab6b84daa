package parlour.host.shell.play;

import java.util.List;
import java.util.Optional;
import parlour.host.play.GameSession;
import parlour.host.play.PositionView;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.newgame.NewGameDialog;
import parlour.host.shell.rules.RulesDialog;

/** Carries out what the toolbar's buttons, and their keys, ask for. */
final class PlayCommands {
  private final GameSession session;
  private final PlayLayout parts;
  private final PlayPresenter presenter;
  private final AutoplayController autoplay;
  private final ThemeMenu themeMenu;
  private final MoreMenu moreMenu;
  private final NewGameDialog newGame;
  private final RulesDialog rules;
  private final Navigator navigator;

  PlayCommands(
      GameSession session,
      PlayLayout parts,
      PlayPresenter presenter,
      AutoplayController autoplay,
      ThemeMenu themeMenu,
      MoreMenu moreMenu,
      NewGameDialog newGame,
      RulesDialog rules,
      Navigator navigator) {
    this.session = session;
    this.parts = parts;
    this.presenter = presenter;
    this.autoplay = autoplay;
    this.themeMenu = themeMenu;
    this.moreMenu = moreMenu;
    this.newGame = newGame;
    this.rules = rules;
    this.navigator = navigator;
  }

  /** Carries out a command, and tells whether it is one of this screen's. */
  boolean perform(KeyCommand command) {
    return presenter.view().filter(view -> perform(command, view)).isPresent();
  }

  private boolean perform(KeyCommand command, PositionView view) {
    boolean advises = view.mode().offersHints() && view.isPlaying();
    switch (command) {
      case UNDO -> session.undo();
      case REDO -> session.redo();
      case HINT -> {
        if (advises && !presenter.isPaused()) {
          session.hint();
        }
      }
      case AUTOPLAY -> {
        if (advises) {
          autoplay.toggle(view);
        }
      }
      case PAUSE -> session.pause(!presenter.isPaused());
      case NEW_GAME -> newGame.show(view.game(), Optional.of(view.deal().setup()));
      case RULES -> rules.show(view.game(), List.of(view.mode()));
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Carries out what a button with no key asks for. */
  void press(PlayToolbar.Extra button) {
    PositionView view = presenter.view().orElseThrow();
    switch (button) {
      case NEXT_SPEED -> {
        autoplay.nextSpeed();
        presenter.showControls();
      }
      case SHOW_RESULT -> presenter.showResult();
      case MAP -> navigator.go(Route.LevelMap.of(view.deal()));
      case THEME_MENU -> themeMenu.open(view.game().id(), parts.popover, parts.bar);
      case MORE_MENU ->
          parts.popover.open(
              parts.bar,
              moreMenu.items(parts.popover, view, presenter.hasEarlierGame(), this::perform));
    }
  }
}
