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
import parlour.host.core.event.Notice;
import parlour.host.core.event.Subscription;
import parlour.host.core.game.Game;
import parlour.host.core.play.Change;
import parlour.host.core.play.Replay;
import parlour.host.core.play.View;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Choosers;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Preferences;
import parlour.host.shell.frame.Screen;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.keys.Command;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;
import parlour.host.shell.kit.Space;
import parlour.host.shell.rules.RulesCard;
import parlour.host.stage.Board;
import parlour.host.stage.Outfit;

/** A game played back, with a scrubber, and a way to take it over from any move. */
public final class ReplayScreen implements Screen {
  private static final Phrasebook TEXTS = Phrasebook.beside(ReplayScreen.class);

  private final Shell shell;
  private final Kit kit;
  private final Replay replay;
  private final Errands lane;
  private final Board board;
  private final Playback playback;
  private final Button toggle;
  private final VBox view;
  private final List<javafx.util.Subscription> subscriptions = new ArrayList<>();
  private final Subscription gameChanges;

  /** Shows a replay, and closes it when it leaves. */
  public ReplayScreen(Shell shell, Replay replay) {
    this.shell = shell;
    this.kit = shell.kit();
    this.replay = replay;
    lane = shell.errands().lane();
    board = Layout.growing(new Board(shell.services().painter()));
    playback = new Playback(replay, lane, board, this::abandon);
    toggle =
        Layout.id(
            "replay-toggle",
            kit.iconButton(Icon.PLAY, TEXTS.message("play"), this::toggle, "primary", "solid"));
    view = Layout.styled(Layout.column(Space.SMALL, heading(), board, controls()), "theatre");
    gameChanges = shell.services().games().watch(Errands.onWindow(this::checkGame));
    Preferences preferences = shell.preferences();
    Stream.of(
            shell.wardrobe().theme(), preferences.language(), preferences.mute(), playback.speed())
        .forEach(value -> subscriptions.add(value.subscribe((was, is) -> dress())));
    dress();
    board.show(Change.of(Change.Cause.DEAL, replay.view()));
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
    lane.run(replay::close);
  }

  @Override
  public boolean perform(Command command) {
    switch (command) {
      case PAUSE, CHOOSE -> toggle();
      case UNDO, LEFT -> playback.nudge(-1);
      case REDO, RIGHT -> playback.nudge(1);
      case RULES -> RulesCard.show(shell, replay.view().game(), List.of(replay.view().mode()));
      default -> {
        return false;
      }
    }
    return true;
  }

  private Node heading() {
    View first = replay.view();
    Label score = Layout.id("replay-score", kit.label(Message.plain(""), "title"));
    playback
        .view()
        .subscribe(
            now ->
                kit.named(
                    kit.worded(score, Figures.of(now.standing().score())),
                    TEXTS.message("score", now.standing().score())));
    score.setMinWidth(Region.USE_PREF_SIZE);
    VBox names =
        Layout.column(
            0,
            kit.label(TEXTS.message("title", first.game().name()), "heading"),
            kit.label(Setups.name(first.game(), first.deal().setup()), "caption", "muted"));
    HBox heading =
        Layout.row(
            Space.SMALL,
            shell.commandButton(Icon.BACK, Command.BACK, shell.navigator()::back, "quiet"),
            Layout.growing(names),
            score,
            new Region(),
            kit.iconButton(Icon.DOWNLOAD, TEXTS.message("save"), this::save),
            Layout.id("play-on", kit.button(TEXTS.message("play-on"), this::playOn)));
    return Layout.styled(heading, "panel", "snug");
  }

  private Node controls() {
    playback
        .playing()
        .subscribe(
            playing -> {
              toggle.setGraphic((playing ? Icon.PAUSE : Icon.PLAY).node());
              kit.worded(toggle, TEXTS.message(playing ? "pause" : "play"));
            });
    kit.explained(toggle, shell.keys().tip(Command.PAUSE));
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
    Label count = Layout.id("replay-step", Layout.styled(new Label(), "muted", "centred"));
    String last = Figures.number(replay.lastStep());
    count.setMinWidth(24 + 18 * last.length());
    playback.view().subscribe(now -> count.setText(Figures.number(now.step()) + " / " + last));
    Button speed = Layout.id("replay-speed", kit.button(Message.plain(""), this::nextSpeed));
    playback
        .speed()
        .subscribe(
            percent -> {
              String times = percent < 100 ? "½×" : percent / 100 + "×";
              kit.named(kit.worded(speed, Message.plain(times)), TEXTS.message("speed", times));
            });
    HBox controls =
        Layout.row(
            Space.SMALL,
            toggle,
            kit.iconButton(Icon.LEFT, TEXTS.message("earlier"), () -> playback.nudge(-1), "quiet"),
            kit.iconButton(Icon.RIGHT, TEXTS.message("later"), () -> playback.nudge(1), "quiet"),
            Layout.id("scrubber", Layout.growing(scrubber)),
            count,
            speed);
    return Layout.styled(controls, "panel", "snug");
  }

  private void dress() {
    Preferences preferences = shell.preferences();
    board.dress(
        new Outfit(replay.view().game(), shell.wardrobe().theme().getValue(), shell.language()));
    board.setSpeed(preferences.speed().getValue() / 100.0 * playback.speed().getValue() / 100);
    board.setReducedMotion(preferences.reducedMotion().getValue());
    board.setVolume(preferences.loudness());
  }

  private void checkGame() {
    Game game = replay.view().game();
    if (shell.services().games().find(game.id()).isEmpty()) {
      abandon(new Notice(TEXTS.message("gone", game.name()), ""));
    } else {
      dress();
    }
  }

  private void abandon(Notice why) {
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
    int next = Playback.SPEEDS.indexOf(playback.speed().getValue()) + 1;
    playback.speed().setValue(Playback.SPEEDS.get(next % Playback.SPEEDS.size()));
  }

  private void playOn() {
    playback.pause();
    view.setMouseTransparent(true);
    lane.run(
        () -> new Place.Given(replay.playOn()),
        shell.navigator()::go,
        refusal -> {
          view.setMouseTransparent(false);
          shell.toasts().warn(refusal);
        });
  }

  private void save() {
    playback.pause();
    new Choosers(shell)
        .newReplay(replay.view().game().id())
        .ifPresent(
            file ->
                lane.run(
                    () -> {
                      replay.export(file);
                      return TEXTS.message("saved", file);
                    },
                    shell.toasts()::say));
  }
}
