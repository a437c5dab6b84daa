package parlour.host.shell.play;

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
import parlour.host.base.text.Message;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.keys.KeyCommand;

/** The one row of buttons under the board. */
final class PlayToolbar extends HBox {
  private static final PseudoClass HINTED = PseudoClass.getPseudoClass("hinted");
  private static final PseudoClass TIGHT = PseudoClass.getPseudoClass("tight");
  private static final double MIN_WIDTH_FOR_LABELS = 720;
  private static final double ACTION_WIDTH = 110;

  /** What the bar shows besides the position. */
  record ToolbarState(
      boolean earlierGame,
      boolean laterGame,
      boolean paused,
      boolean resultHidden,
      AutoplayController autoplay) {}

  private final Seat seat;
  private final Map<KeyCommand, Button> buttons = new EnumMap<>(KeyCommand.class);
  private final Map<Action, Button> actions = new LinkedHashMap<>();
  private final HBox actionRow = Layouts.row(Spacing.TINY);
  private final Button speed;
  private final Button result;
  private @Nullable PositionView actionsOf;
  private double room = Double.MAX_VALUE;

  PlayToolbar(
      Seat seat,
      Consumer<KeyCommand> perform,
      Runnable nextSpeed,
      Runnable showResult,
      Runnable themes,
      Runnable more) {
    super(Spacing.TINY);
    this.seat = seat;
    ControlFactory factory = seat.kit();
    speed =
        Layouts.id(
            "autoplay-speed",
            factory.withTooltip(
                factory.button(Message.plain(""), nextSpeed, "quiet", "speed"),
                Seat.TEXTS.message("speed")));
    speed.textProperty().unbind();
    result =
        Layouts.id(
            "show-result",
            factory.button(
                LineIcon.TROPHY, Seat.TEXTS.message("result"), showResult, "quiet", "worded"));
    getChildren()
        .addAll(
            button(LineIcon.UNDO, KeyCommand.UNDO, perform, "worded"),
            button(LineIcon.REDO, KeyCommand.REDO, perform, "icon-only"),
            button(LineIcon.HINT, KeyCommand.HINT, perform, "worded"),
            button(LineIcon.ROBOT, KeyCommand.AUTOPLAY, perform, "icon-only"),
            speed,
            button(LineIcon.PAUSE, KeyCommand.PAUSE, perform, "worded"),
            actionRow,
            result,
            Layouts.styled(new Region(), "divider"),
            button(LineIcon.RESTART, KeyCommand.NEW_GAME, perform, "worded"),
            button(LineIcon.RULES, KeyCommand.RULES, perform, "icon-only"),
            Layouts.id(
                "themes",
                factory.iconButton(LineIcon.THEME, Seat.TEXTS.message("theme"), themes, "quiet")),
            Layouts.id(
                "more",
                factory.iconButton(LineIcon.MORE, Seat.TEXTS.message("more"), more, "quiet")));
    Layouts.id("bar", Layouts.styled(this, "panel", "bar"))
        .setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setAlignment(Pos.CENTER);
    setVisible(false);
  }

  void show(PositionView view, ToolbarState state) {
    Mode mode = view.mode();
    boolean advises = mode.offersHints();
    updateButton(
        KeyCommand.UNDO,
        mode.offersUndo() || (view.turn() == 0 && state.earlierGame()),
        view.canUndo() || (view.turn() == 0 && state.earlierGame()));
    updateButton(
        KeyCommand.REDO,
        mode.offersUndo() || state.laterGame(),
        view.canRedo() || state.laterGame());
    updateButton(KeyCommand.HINT, advises, view.isPlaying() && !state.paused());
    updateButton(KeyCommand.AUTOPLAY, advises, view.isPlaying());
    updateButton(KeyCommand.PAUSE, mode.tick().isPresent(), view.isPlaying());
    setPressed(KeyCommand.AUTOPLAY, state.autoplay().isOn());
    setPressed(KeyCommand.PAUSE, state.paused());
    Layouts.show(speed, state.autoplay().isOn());
    speed.setText(state.autoplay().speed() + "×");
    speed.setAccessibleText(
        seat.outfit(view).say(Seat.TEXTS.message("speed.at", state.autoplay().speed())));
    Layouts.show(result, state.resultHidden());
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
    pseudoClassStateChanged(TIGHT, room < MIN_WIDTH_FOR_LABELS + ACTION_WIDTH * actions.size());
  }

  /** Lights the button of a hinted move, and no other. */
  void hint(Optional<Move> move) {
    actions.forEach(
        (action, button) ->
            button.pseudoClassStateChanged(HINTED, move.equals(Optional.of(action.move()))));
  }

  private Button button(
      LineIcon icon, KeyCommand command, Consumer<KeyCommand> perform, String style) {
    Button button =
        seat.kit().button(icon, command.title(), () -> perform.accept(command), "quiet", style);
    buttons.put(command, button);
    return Layouts.id(
        command.id(), seat.kit().withTooltip(button, seat.shell().keys().tip(command)));
  }

  private void updateButton(KeyCommand command, boolean shown, boolean enabled) {
    Button button = Objects.requireNonNull(buttons.get(command));
    Layouts.show(button, shown);
    button.setDisable(!enabled);
  }

  private void setPressed(KeyCommand command, boolean on) {
    Objects.requireNonNull(buttons.get(command))
        .pseudoClassStateChanged(PseudoClass.getPseudoClass("on"), on);
  }

  private void makeActions(PositionView view) {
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
                    Layouts.styled(new Label(key.toString().toUpperCase(Locale.ROOT)), "keycap"));
                button.setMinWidth(USE_COMPUTED_SIZE);
                actions.put(action, Layouts.id("action-" + action.id(), button));
              });
    }
    actionRow.getChildren().setAll(actions.values());
    Layouts.show(actionRow, !actions.isEmpty());
    fit(room);
  }
}
