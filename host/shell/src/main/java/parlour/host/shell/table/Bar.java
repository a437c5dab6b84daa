package parlour.host.shell.table;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import parlour.api.Action;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.host.core.play.View;
import parlour.host.core.text.Message;
import parlour.host.shell.keys.Command;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** The one row of buttons under the board. */
final class Bar extends HBox {
  private static final PseudoClass HINTED = PseudoClass.getPseudoClass("hinted");
  private static final PseudoClass TIGHT = PseudoClass.getPseudoClass("tight");
  private static final double ROOM_FOR_WORDS = 720;
  private static final double ROOM_FOR_AN_ACTION = 110;

  /** What the bar shows besides the position. */
  record State(
      boolean earlierGame,
      boolean laterGame,
      boolean paused,
      boolean resultPutAway,
      Autoplay autoplay) {}

  private final Seat seat;
  private final Map<Command, Button> buttons = new EnumMap<>(Command.class);
  private final Map<Action, Button> actions = new LinkedHashMap<>();
  private final HBox actionRow = Layout.row(Space.TINY);
  private final Button speed;
  private final Button result;
  private @Nullable View actionsOf;
  private double room = Double.MAX_VALUE;

  Bar(
      Seat seat,
      Consumer<Command> perform,
      Runnable nextSpeed,
      Runnable showResult,
      Runnable themes,
      Runnable more) {
    super(Space.TINY);
    this.seat = seat;
    Kit kit = seat.kit();
    speed =
        Layout.id(
            "autoplay-speed",
            kit.explained(
                kit.button(Message.plain(""), nextSpeed, "quiet", "speed"),
                Seat.TEXTS.message("speed")));
    speed.textProperty().unbind();
    result =
        Layout.id(
            "show-result",
            kit.button(Icon.TROPHY, Seat.TEXTS.message("result"), showResult, "quiet", "worded"));
    getChildren()
        .addAll(
            button(Icon.UNDO, Command.UNDO, perform, "worded"),
            button(Icon.REDO, Command.REDO, perform, "icon-only"),
            button(Icon.HINT, Command.HINT, perform, "worded"),
            button(Icon.ROBOT, Command.AUTOPLAY, perform, "icon-only"),
            speed,
            button(Icon.PAUSE, Command.PAUSE, perform, "worded"),
            actionRow,
            result,
            Layout.styled(new Region(), "divider"),
            button(Icon.RESTART, Command.NEW_GAME, perform, "worded"),
            button(Icon.RULES, Command.RULES, perform, "icon-only"),
            Layout.id(
                "themes", kit.iconButton(Icon.THEME, Seat.TEXTS.message("theme"), themes, "quiet")),
            Layout.id(
                "more", kit.iconButton(Icon.MORE, Seat.TEXTS.message("more"), more, "quiet")));
    Layout.id("bar", Layout.styled(this, "panel", "bar")).setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setAlignment(Pos.CENTER);
    setVisible(false);
  }

  void show(View view, State state) {
    Mode mode = view.mode();
    boolean advises = mode.offersHints();
    offer(
        Command.UNDO,
        mode.offersUndo() || (view.turn() == 0 && state.earlierGame()),
        view.canUndo() || (view.turn() == 0 && state.earlierGame()));
    offer(
        Command.REDO, mode.offersUndo() || state.laterGame(), view.canRedo() || state.laterGame());
    offer(Command.HINT, advises, view.isPlaying() && !state.paused());
    offer(Command.AUTOPLAY, advises, view.isPlaying());
    offer(Command.PAUSE, mode.tick().isPresent(), view.isPlaying());
    press(Command.AUTOPLAY, state.autoplay().isOn());
    press(Command.PAUSE, state.paused());
    Layout.show(speed, state.autoplay().isOn());
    speed.setText(state.autoplay().speed() + "×");
    speed.setAccessibleText(
        seat.outfit(view).say(Seat.TEXTS.message("speed.at", state.autoplay().speed())));
    Layout.show(result, state.resultPutAway());
    if (actionsOf == null
        || !actionsOf.game().equals(view.game())
        || !actionsOf.mode().equals(mode)) {
      makeActions(view);
    }
    actions.forEach(
        (action, button) ->
            button.setDisable(state.paused() || !view.moves().contains(action.move())));
    setVisible(true);
  }

  /** Drops the words beside the icons when the window is narrow. */
  void fit(double room) {
    this.room = room;
    pseudoClassStateChanged(TIGHT, room < ROOM_FOR_WORDS + ROOM_FOR_AN_ACTION * actions.size());
  }

  /** Lights the button of a hinted move, and no other. */
  void hint(Optional<Move> move) {
    actions.forEach(
        (action, button) ->
            button.pseudoClassStateChanged(HINTED, move.equals(Optional.of(action.move()))));
  }

  private Button button(Icon icon, Command command, Consumer<Command> perform, String style) {
    Button button =
        seat.kit().button(icon, command.title(), () -> perform.accept(command), "quiet", style);
    buttons.put(command, button);
    return Layout.id(command.id(), seat.kit().explained(button, seat.shell().keys().tip(command)));
  }

  private void offer(Command command, boolean shown, boolean enabled) {
    Button button = Objects.requireNonNull(buttons.get(command));
    Layout.show(button, shown);
    button.setDisable(!enabled);
  }

  private void press(Command command, boolean on) {
    Objects.requireNonNull(buttons.get(command))
        .pseudoClassStateChanged(PseudoClass.getPseudoClass("on"), on);
  }

  private void makeActions(View view) {
    actionsOf = view;
    actions.clear();
    for (Action action : view.mode().actions()) {
      action
          .key()
          .ifPresent(
              key -> {
                Button button =
                    seat.kit()
                        .button(
                            Narration.action(view, action.id()),
                            () -> seat.table().play(action.move()),
                            "quiet",
                            "action");
                button.setGraphic(
                    Layout.styled(new Label(key.toString().toUpperCase(Locale.ROOT)), "keycap"));
                button.setMinWidth(USE_COMPUTED_SIZE);
                actions.put(action, Layout.id("action-" + action.id(), button));
              });
    }
    actionRow.getChildren().setAll(actions.values());
    Layout.show(actionRow, !actions.isEmpty());
    fit(room);
  }
}
