package parlour.host.shell.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import parlour.api.Action;
import parlour.host.base.event.Registration;
import parlour.host.play.GameSession;
import parlour.host.play.PositionView;
import parlour.host.shell.content.Services;
import parlour.host.shell.content.Shell;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.keys.KeyChord;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.newgame.NewGameDialog;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.rules.RulesDialog;
import parlour.host.stage.BoardView;

/** The screen on which a game is played. It takes the player's commands to the table. */
public final class PlayScreen implements AppScreen {
  private final Shell shell;
  private final String game;
  private final FxThreadListener fxThreadListener = new FxThreadListener();
  private final GameSession session;
  private final BoardView board;
  private final Seat seat;
  private final AutoplayController autoplay;
  private final PlayLayout parts;
  private final PlayPresenter presenter;
  private final List<Registration> subscriptions = new ArrayList<>();

  /** Opens a game. If it cannot be opened, the screen says why and leaves. */
  public PlayScreen(Shell shell, Route.PlayRoute place) {
    this.shell = shell;
    this.game = place.game();
    Services services = shell.services();
    session = new GameSession(services.playthroughs(), fxThreadListener);
    session.open(() -> place.open(services.playthroughs(), services.games().require(game)));
    board = new BoardView(services.painter());
    seat = new Seat(shell, session, board);
    autoplay = new AutoplayController(seat);
    PlayToolbar bar =
        new PlayToolbar(
            seat,
            this::command,
            this::nextSpeed,
            () -> showResult(true),
            this::openThemes,
            this::openMore);
    parts = new PlayLayout(seat, bar, new ResultPanel(seat, () -> showResult(false)));
    presenter = new PlayPresenter(seat, parts, autoplay, () -> shell.navigator().leave(this));
    fxThreadListener.connect(presenter);
    board
        .controls()
        .connect(
            move -> presenter.view().filter(view -> view.moves().contains(move)).isPresent(),
            session::play);
    parts.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    followSettings();
  }

  @Override
  public Region view() {
    return parts;
  }

  @Override
  public Optional<String> game() {
    return Optional.of(game);
  }

  @Override
  public void shown() {
    parts.requestFocus();
  }

  @Override
  public void hidden() {
    parts.popover.close();
    session.pause(true);
  }

  @Override
  public void close() {
    fxThreadListener.connect(null);
    subscriptions.forEach(Registration::close);
    CompletableFuture<Void> closed = session.close();
    shell
        .errands()
        .run(
            () -> {
              closed.join();
            });
  }

  @Override
  public boolean perform(KeyCommand command) {
    if (command == KeyCommand.BACK) {
      return parts.popover.close() || board.controls().deselect();
    }
    if (command == KeyCommand.HINT && !parts.popover.isVisible()) {
      parts.requestFocus();
      board.controls().showCursor();
    }
    return play(command) || command(command);
  }

  private boolean command(KeyCommand command) {
    return presenter.view().filter(view -> help(command, view)).isPresent();
  }

  /** The keys that act on the board. */
  private boolean play(KeyCommand command) {
    boolean plays =
        command.direction().isPresent()
            || command == KeyCommand.CHOOSE
            || command == KeyCommand.MARK;
    if (!plays || parts.popover.isVisible() || parts.result.isVisible()) {
      return false;
    } else if (presenter.isPaused()) {
      session.pause(false);
      return true;
    }
    board.requestFocus();
    switch (command) {
      case CHOOSE -> board.controls().choose();
      case MARK -> board.controls().mark();
      default -> command.direction().ifPresent(board.controls()::steer);
    }
    return true;
  }

  private boolean help(KeyCommand command, PositionView view) {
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
      case NEW_GAME -> NewGameDialog.show(shell, view.game(), Optional.of(view.deal().setup()));
      case RULES -> RulesDialog.show(shell, view.game(), List.of(view.mode()));
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The keys that cannot be rebound: Tab, and those of the game's own actions. */
  private void press(KeyEvent event) {
    KeyChord key = KeyChord.pressedIn(event);
    boolean bare = !key.control() && !key.alt();
    boolean bound = shell.keys().command(key).isPresent();
    KeyChord unshifted = new KeyChord(key.code(), key.control(), key.alt(), false);
    if (key.code() == KeyCode.F6 || (key.code() == KeyCode.TAB && key.control())) {
      leaveOrEnterBoard();
    } else if (board.isFocused() && key.code() == KeyCode.TAB) {
      if (!board.controls().tab(!key.shift())) {
        return;
      }
    } else if (board.isFocused()
        && !bound
        && shell.keys().command(unshifted).equals(Optional.of(KeyCommand.CHOOSE))) {
      board.controls().pickUp();
    } else if (!bare || bound || !useAction(event)) {
      return;
    }
    event.consume();
  }

  private void leaveOrEnterBoard() {
    if (parts.bar.isFocusWithin()) {
      parts.requestFocus();
    } else {
      Focus.first(parts.bar);
    }
  }

  private boolean useAction(KeyEvent event) {
    // By the key's name as well as its character, for the number pad and for AZERTY's digit row.
    String name = event.getCode().getName().replace("Numpad ", "");
    Optional<Action> action =
        presenter.view().stream()
            .flatMap(view -> view.mode().actions().stream())
            .filter(
                each ->
                    each.key()
                        .map(String::valueOf)
                        .filter(
                            key ->
                                key.equalsIgnoreCase(name) || key.equalsIgnoreCase(event.getText()))
                        .isPresent())
            .findFirst();
    action.map(Action::move).ifPresent(session::play);
    return action.isPresent();
  }

  private void showResult(boolean shown) {
    presenter.showResult(shown);
  }

  private void nextSpeed() {
    autoplay.nextSpeed();
    presenter.showControls();
  }

  private void openThemes() {
    new ThemeMenu(shell, game).open(parts.popover, parts.bar);
  }

  private void openMore() {
    presenter
        .view()
        .ifPresent(
            view ->
                parts.popover.open(
                    parts.bar,
                    new MoreMenu(seat, parts.outlook)
                        .items(
                            parts.popover,
                            view,
                            presenter.hasEarlierGame(),
                            () -> command(KeyCommand.AUTOPLAY))));
  }

  private void followSettings() {
    WindowPreferences preferences = shell.preferences();
    Stream.of(shell.wardrobe().theme(), preferences.language())
        .forEach(value -> watch(value, presenter::refresh));
    Stream.of(
            preferences.speed(),
            preferences.reducedMotion(),
            preferences.volume(),
            preferences.mute())
        .forEach(value -> watch(value, presenter::showControls));
    pauseWhen(shell.cards().showing());
    watch(
        shell.cards().showing(),
        () -> {
          // A card cannot give the focus back to a board that was hidden or covered meanwhile.
          if (!shell.cards().showing().get()
              && (presenter.isPaused() || parts.result.isVisible())) {
            parts.requestFocus();
          }
        });
    pauseWhen(
        parts
            .sceneProperty()
            .flatMap(scene -> scene.windowProperty())
            .flatMap(window -> window instanceof Stage stage ? stage.iconifiedProperty() : null)
            .orElse(false));
  }

  private void pauseWhen(ObservableValue<Boolean> outOfSight) {
    watch(
        outOfSight,
        () -> {
          if (outOfSight.getValue()) {
            session.pause(true);
          }
        });
  }

  private <T> void watch(ObservableValue<T> value, Runnable changed) {
    ChangeListener<T> listener = (observed, was, is) -> changed.run();
    value.addListener(listener);
    subscriptions.add(() -> value.removeListener(listener));
  }
}
