package parlour.host.shell.replay;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import parlour.host.base.event.Notice;
import parlour.host.base.event.Registration;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.BoardChange;
import parlour.host.play.PositionView;
import parlour.host.play.Replay;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.rules.RulesDialog;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;
import parlour.host.stage.BoardView;

/** A game played back, with a scrubber, and a way to take it over from any move. */
public final class ReplayScreen implements AppScreen {
  private static final MessageBundle TEXTS = MessageBundle.beside(ReplayScreen.class);

  private final Games games;
  private final KeyBindings keys;
  private final Navigator navigator;
  private final Toasts toasts;
  private final BoardFactory boards;
  private final ReplayActions replays;
  private final RulesDialog rules;
  private final ControlFactory controls;
  private final Replay replay;
  private final BackgroundTasks serialTasks;
  private final BoardView board;
  private final ReplayPlayback playback;
  private final Button toggle;
  private final VBox view;
  private final Subscription styleChanges;
  private final Registration gameChanges;

  /** Shows a replay, and closes it when it leaves. */
  public ReplayScreen(
      Games games,
      ControlFactory controls,
      KeyBindings keys,
      Navigator navigator,
      Toasts toasts,
      BoardFactory boards,
      ReplayActions replays,
      RulesDialog rules,
      BackgroundTasks serialTasks,
      Replay replay) {
    this.games = games;
    this.controls = controls;
    this.keys = keys;
    this.navigator = navigator;
    this.toasts = toasts;
    this.boards = boards;
    this.replays = replays;
    this.rules = rules;
    this.serialTasks = serialTasks;

    this.replay = replay;

    board = Layouts.growing(boards.create());
    playback = new ReplayPlayback(replay, serialTasks, board, this::leaveWithError);
    toggle =
        Layouts.id(
            "replay-toggle",
            controls.iconButton(
                LineIcon.PLAY, TEXTS.message("play"), this::toggle, "primary", "solid"));
    view =
        Layouts.styled(Layouts.column(Spacing.SMALL, heading(), board, transport()), "replay-page");
    gameChanges = games.watch(FxThread.coalesced(this::checkGame));

    styleChanges = boards.onChange(this::applyStyle);
    playback.speed().subscribe((was, is) -> applyStyle());
    applyStyle();
    board.show(BoardChange.of(BoardChange.Cause.DEAL, replay.view()));
  }

  @Override
  public Region view() {
    return view;
  }

  @Override
  public Optional<String> game() {
    return Optional.of(replay.view().game().id());
  }

  @Override
  public void shown() {
    toggle.requestFocus();
    if (playback.step().getValue() == replay.firstStep()) {
      playback.play();
    }
  }

  @Override
  public void hidden() {
    playback.pause();
  }

  @Override
  public void close() {
    gameChanges.close();
    styleChanges.unsubscribe();
    serialTasks.run(replay::close);
  }

  @Override
  public boolean perform(KeyCommand command) {
    switch (command) {
      case PAUSE, CHOOSE -> toggle();
      case UNDO, LEFT -> playback.stepBy(-1);
      case REDO, RIGHT -> playback.stepBy(1);
      case RULES -> rules.show(replay.view().game(), List.of(replay.view().mode()));
      default -> {
        return false;
      }
    }
    return true;
  }

  private Node heading() {
    PositionView first = replay.view();
    Label score = Layouts.id("replay-score", controls.label(Message.plain(""), "title"));
    playback
        .view()
        .subscribe(
            now ->
                controls.withAccessibleName(
                    controls.withText(score, Formats.of(now.standing().score())),
                    TEXTS.message("score", now.standing().score())));
    score.setMinWidth(Region.USE_PREF_SIZE);
    VBox names =
        Layouts.column(
            0,
            controls.label(TEXTS.message("title", first.game().name()), "heading"),
            controls.label(SetupLabels.name(first.game(), first.deal()), "caption", "muted"));
    HBox heading =
        Layouts.row(
            Spacing.SMALL,
            controls.withTooltip(
                controls.iconButton(
                    LineIcon.BACK, KeyCommand.BACK.title(), navigator::back, "quiet"),
                keys.tip(KeyCommand.BACK)),
            Layouts.growing(names),
            score,
            new Region(),
            controls.iconButton(LineIcon.DOWNLOAD, TEXTS.message("save"), this::save),
            Layouts.id("play-on", controls.button(TEXTS.message("play-on"), this::takeOver)));
    return Layouts.styled(heading, "panel", "snug");
  }

  private Node transport() {
    playback
        .playing()
        .subscribe(
            playing -> {
              toggle.setGraphic((playing ? LineIcon.PAUSE : LineIcon.PLAY).node());
              controls.withText(toggle, TEXTS.message(playing ? "pause" : "play"));
            });
    controls.withTooltip(toggle, keys.tip(KeyCommand.PAUSE));
    Slider scrubber =
        controls
            .inputs()
            .slider(
                playback.step(),
                replay.firstStep(),
                replay.lastStep(),
                1,
                TEXTS.message("scrubber"));
    scrubber.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> playback.pause());
    Label count = Layouts.id("replay-step", Layouts.styled(new Label(), "muted", "centred"));
    String last = Formats.number(replay.lastStep());
    count.setMinWidth(24 + 18 * last.length());
    playback.view().subscribe(now -> count.setText(Formats.number(now.step()) + " / " + last));
    Button speed = Layouts.id("replay-speed", controls.button(Message.plain(""), this::nextSpeed));
    playback
        .speed()
        .subscribe(
            percent -> {
              String times = percent < 100 ? "½×" : percent / 100 + "×";
              controls.withAccessibleName(
                  controls.withText(speed, Message.plain(times)), TEXTS.message("speed", times));
            });
    HBox transport =
        Layouts.row(
            Spacing.SMALL,
            toggle,
            controls.iconButton(
                LineIcon.LEFT, TEXTS.message("earlier"), () -> playback.stepBy(-1), "quiet"),
            controls.iconButton(
                LineIcon.RIGHT, TEXTS.message("later"), () -> playback.stepBy(1), "quiet"),
            Layouts.id("scrubber", Layouts.growing(scrubber)),
            count,
            speed);
    return Layouts.styled(transport, "panel", "snug");
  }

  private void applyStyle() {

    board.setBoardStyle(boards.style(replay.view().game()));
    boards.applyPreferences(board, playback.speed().getValue() / 100.0);
  }

  private void checkGame() {
    Game game = replay.view().game();
    if (games.find(game.id()).isEmpty()) {
      leaveWithError(new Notice(TEXTS.message("gone", game.name()), ""));
    } else {
      applyStyle();
    }
  }

  private void leaveWithError(Notice why) {
    toasts.warn(why);
    navigator.leave(this);
  }

  private void toggle() {
    if (playback.playing().get()) {
      playback.pause();
    } else {
      playback.play();
    }
  }

  private void nextSpeed() {
    int next = ReplayPlayback.SPEEDS.indexOf(playback.speed().getValue()) + 1;
    playback.speed().setValue(ReplayPlayback.SPEEDS.get(next % ReplayPlayback.SPEEDS.size()));
  }

  private void takeOver() {
    playback.pause();
    view.setMouseTransparent(true);
    serialTasks.run(
        () -> new Route.AlreadyOpen(replay.playOn()),
        navigator::go,
        error -> {
          view.setMouseTransparent(false);
          toasts.warn(error);
        });
  }

  private void save() {
    playback.pause();
    replays.saveAs(replay.view().game().id(), replay::export);
  }
}
