package parlour.host.shell.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import parlour.host.base.event.Notice;
import parlour.host.base.event.Registration;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.BoardChange;
import parlour.host.play.PositionView;
import parlour.host.play.Replay;
import parlour.host.runtime.Game;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.rules.RulesDialog;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.stage.BoardStyle;
import parlour.host.stage.BoardView;

/** A game played back, with a scrubber, and a way to take it over from any move. */
public final class ReplayScreen implements AppScreen {
  private static final MessageBundle TEXTS = MessageBundle.beside(ReplayScreen.class);

  private final Shell shell;
  private final ControlFactory factory;
  private final Replay replay;
  private final BackgroundTasks serialTasks;
  private final BoardView board;
  private final ReplayPlayback playback;
  private final Button toggle;
  private final VBox view;
  private final List<javafx.util.Subscription> subscriptions = new ArrayList<>();
  private final Registration gameChanges;

  /** Shows a replay, and closes it when it leaves. */
  public ReplayScreen(Shell shell, Replay replay) {
    this.shell = shell;
    this.factory = shell.kit();
    this.replay = replay;
    serialTasks = shell.errands().serial();
    board = Layouts.growing(new BoardView(shell.services().painter()));
    playback = new ReplayPlayback(replay, serialTasks, board, this::leaveWithError);
    toggle =
        Layouts.id(
            "replay-toggle",
            factory.iconButton(
                LineIcon.PLAY, TEXTS.message("play"), this::toggle, "primary", "solid"));
    view = Layouts.styled(Layouts.column(Spacing.SMALL, heading(), board, controls()), "theatre");
    gameChanges =
        shell.services().games().watch(BackgroundTasks.coalescedOnFxThread(this::checkGame));
    WindowPreferences preferences = shell.preferences();
    Stream.of(
            shell.wardrobe().theme(), preferences.language(), preferences.mute(), playback.speed())
        .forEach(value -> subscriptions.add(value.subscribe((was, is) -> applyStyle())));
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
    subscriptions.forEach(javafx.util.Subscription::unsubscribe);
    serialTasks.run(replay::close);
  }

  @Override
  public boolean perform(KeyCommand command) {
    switch (command) {
      case PAUSE, CHOOSE -> toggle();
      case UNDO, LEFT -> playback.stepBy(-1);
      case REDO, RIGHT -> playback.stepBy(1);
      case RULES -> RulesDialog.show(shell, replay.view().game(), List.of(replay.view().mode()));
      default -> {
        return false;
      }
    }
    return true;
  }

  private Node heading() {
    PositionView first = replay.view();
    Label score = Layouts.id("replay-score", factory.label(Message.plain(""), "title"));
    playback
        .view()
        .subscribe(
            now ->
                factory.withAccessibleName(
                    factory.withText(score, Formats.of(now.standing().score())),
                    TEXTS.message("score", now.standing().score())));
    score.setMinWidth(Region.USE_PREF_SIZE);
    VBox names =
        Layouts.column(
            0,
            factory.label(TEXTS.message("title", first.game().name()), "heading"),
            factory.label(
                SetupLabels.name(first.game(), first.deal().setup()), "caption", "muted"));
    HBox heading =
        Layouts.row(
            Spacing.SMALL,
            shell.commandButton(LineIcon.BACK, KeyCommand.BACK, shell.navigator()::back, "quiet"),
            Layouts.growing(names),
            score,
            new Region(),
            factory.iconButton(LineIcon.DOWNLOAD, TEXTS.message("save"), this::save),
            Layouts.id("play-on", factory.button(TEXTS.message("play-on"), this::takeOver)));
    return Layouts.styled(heading, "panel", "snug");
  }

  private Node controls() {
    playback
        .playing()
        .subscribe(
            playing -> {
              toggle.setGraphic((playing ? LineIcon.PAUSE : LineIcon.PLAY).node());
              factory.withText(toggle, TEXTS.message(playing ? "pause" : "play"));
            });
    factory.withTooltip(toggle, shell.keys().tip(KeyCommand.PAUSE));
    Slider scrubber =
        shell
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
    Button speed = Layouts.id("replay-speed", factory.button(Message.plain(""), this::nextSpeed));
    playback
        .speed()
        .subscribe(
            percent -> {
              String times = percent < 100 ? "½×" : percent / 100 + "×";
              factory.withAccessibleName(
                  factory.withText(speed, Message.plain(times)), TEXTS.message("speed", times));
            });
    HBox controls =
        Layouts.row(
            Spacing.SMALL,
            toggle,
            factory.iconButton(
                LineIcon.LEFT, TEXTS.message("earlier"), () -> playback.stepBy(-1), "quiet"),
            factory.iconButton(
                LineIcon.RIGHT, TEXTS.message("later"), () -> playback.stepBy(1), "quiet"),
            Layouts.id("scrubber", Layouts.growing(scrubber)),
            count,
            speed);
    return Layouts.styled(controls, "panel", "snug");
  }

  private void applyStyle() {
    WindowPreferences preferences = shell.preferences();
    board.setStyle(
        new BoardStyle(
            replay.view().game(), shell.wardrobe().theme().getValue(), shell.language()));
    board.setSpeed(preferences.speed().getValue() / 100.0 * playback.speed().getValue() / 100);
    board.setReducedMotion(preferences.reducedMotion().getValue());
    board.setVolume(preferences.loudness());
  }

  private void checkGame() {
    Game game = replay.view().game();
    if (shell.services().games().find(game.id()).isEmpty()) {
      leaveWithError(new Notice(TEXTS.message("gone", game.name()), ""));
    } else {
      applyStyle();
    }
  }

  private void leaveWithError(Notice why) {
    shell.toasts().warn(why);
    shell.navigator().leave(this);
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
        shell.navigator()::go,
        error -> {
          view.setMouseTransparent(false);
          shell.toasts().warn(error);
        });
  }

  private void save() {
    playback.pause();
    new FileChoosers(shell)
        .newReplay(replay.view().game().id())
        .ifPresent(
            file ->
                serialTasks.run(
                    () -> {
                      replay.export(file);
                      return TEXTS.message("saved", file);
                    },
                    shell.toasts()::confirm));
  }
}
