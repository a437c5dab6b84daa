package parlour.host.shell.table;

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
import parlour.host.core.event.Subscription;
import parlour.host.core.play.Table;
import parlour.host.core.play.View;
import parlour.host.shell.frame.Focus;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Preferences;
import parlour.host.shell.frame.Screen;
import parlour.host.shell.frame.Services;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.keys.Command;
import parlour.host.shell.keys.Key;
import parlour.host.shell.newgame.NewGameCard;
import parlour.host.shell.rules.RulesCard;
import parlour.host.stage.Board;

/** The screen on which a game is played. It takes the player's commands to the table. */
public final class TableScreen implements Screen {
  private final Shell shell;
  private final String game;
  private final Relay relay = new Relay();
  private final Table table;
  private final Board board;
  private final Seat seat;
  private final Autoplay autoplay;
  private final TableView parts;
  private final Presenter presenter;
  private final List<Subscription> subscriptions = new ArrayList<>();

  /** Opens a game. If it cannot be opened, the screen says why and leaves. */
  public TableScreen(Shell shell, Place.AtTable place) {
    this.shell = shell;
    this.game = place.game();
    Services services = shell.services();
    table = new Table(services.playthroughs(), relay);
    table.open(() -> place.open(services.playthroughs(), services.games().require(game)));
    board = new Board(services.painter());
    seat = new Seat(shell, table, board);
    autoplay = new Autoplay(seat);
    Bar bar =
        new Bar(
            seat,
            this::command,
            this::nextSpeed,
            () -> showResult(true),
            this::openThemes,
            this::openMore);
    parts = new TableView(seat, bar, new ResultCard(seat, () -> showResult(false)));
    presenter = new Presenter(seat, parts, autoplay, () -> shell.navigator().leave(this));
    relay.connect(presenter);
    board
        .controls()
        .connect(
            move -> presenter.view().filter(view -> view.moves().contains(move)).isPresent(),
            table::play);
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
    table.pause(true);
  }

  @Override
  public void close() {
    relay.connect(null);
    subscriptions.forEach(Subscription::close);
    CompletableFuture<Void> closed = table.close();
    shell
        .errands()
        .run(
            () -> {
              closed.join();
            });
  }

  @Override
  public boolean perform(Command command) {
    if (command == Command.BACK) {
      return parts.popover.close() || board.controls().letGo();
    }
    if (command == Command.HINT && !parts.popover.isVisible()) {
      parts.requestFocus();
      board.controls().showCursor();
    }
    return play(command) || command(command);
  }

  private boolean command(Command command) {
    return presenter.view().filter(view -> help(command, view)).isPresent();
  }

  /** The keys that act on the board. */
  private boolean play(Command command) {
    boolean plays =
        command.direction().isPresent() || command == Command.CHOOSE || command == Command.MARK;
    if (!plays || parts.popover.isVisible() || parts.result.isVisible()) {
      return false;
    } else if (presenter.isPaused()) {
      table.pause(false);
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

  private boolean help(Command command, View view) {
    boolean advises = view.mode().offersHints() && view.isPlaying();
    switch (command) {
      case UNDO -> table.undo();
      case REDO -> table.redo();
      case HINT -> {
        if (advises && !presenter.isPaused()) {
          table.hint();
        }
      }
      case AUTOPLAY -> {
        if (advises) {
          autoplay.toggle(view);
        }
      }
      case PAUSE -> table.pause(!presenter.isPaused());
      case NEW_GAME -> NewGameCard.show(shell, view.game(), Optional.of(view.deal().setup()));
      case RULES -> RulesCard.show(shell, view.game(), List.of(view.mode()));
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The keys that cannot be rebound: Tab, and those of the game's own actions. */
  private void press(KeyEvent event) {
    Key key = Key.pressedIn(event);
    boolean bare = !key.control() && !key.alt();
    boolean bound = shell.keys().command(key).isPresent();
    Key unshifted = new Key(key.code(), key.control(), key.alt(), false);
    if (key.code() == KeyCode.F6 || (key.code() == KeyCode.TAB && key.control())) {
      leaveOrEnterBoard();
    } else if (board.isFocused() && key.code() == KeyCode.TAB) {
      if (!board.controls().tab(!key.shift())) {
        return;
      }
    } else if (board.isFocused()
        && !bound
        && shell.keys().command(unshifted).equals(Optional.of(Command.CHOOSE))) {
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
    action.map(Action::move).ifPresent(table::play);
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
                    new MoreMenu(seat, parts.light)
                        .items(
                            parts.popover,
                            view,
                            presenter.hasEarlierGame(),
                            () -> command(Command.AUTOPLAY))));
  }

  private void followSettings() {
    Preferences preferences = shell.preferences();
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
            table.pause(true);
          }
        });
  }

  private <T> void watch(ObservableValue<T> value, Runnable changed) {
    ChangeListener<T> listener = (observed, was, is) -> changed.run();
    value.addListener(listener);
    subscriptions.add(() -> value.removeListener(listener));
  }
}
