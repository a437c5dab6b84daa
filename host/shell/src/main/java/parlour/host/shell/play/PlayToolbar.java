package parlour.host.shell.play;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import parlour.api.Mode;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.pictures.BoardFactory;

/** The one row of buttons under the board. */
final class PlayToolbar extends HBox {
  private static final MessageBundle TEXTS = MessageBundle.beside(PlayToolbar.class);

  private static final PseudoClass HINTED = PseudoClass.getPseudoClass("hinted");
  private static final PseudoClass TIGHT = PseudoClass.getPseudoClass("tight");
  private static final double MIN_WIDTH_FOR_LABELS = 600;
  private static final double ACTION_WIDTH = 140;

  /** The buttons that have no key command. */
  enum Extra {
    NEXT_SPEED,
    SHOW_RESULT,
    MAP,
    THEME_MENU,
    MORE_MENU
  }

  /** What the toolbar shows besides the position. */
  record ToolbarState(
      boolean earlierGame,
      boolean laterGame,
      boolean paused,
      boolean resultHidden,
      AutoplayController autoplay) {}

  final ActionButtons actions;
  private final ControlFactory controls;
  private final KeyBindings keys;
  private final BoardFactory boards;
  private final Map<KeyCommand, Button> buttons = new EnumMap<>(KeyCommand.class);

  private final Button speed;
  private final Button result;
  private final Button map;

  private Consumer<KeyCommand> onCommand = command -> {};
  private Consumer<Extra> onExtra = extra -> {};
  private double room = Double.MAX_VALUE;

  PlayToolbar(
      ActionButtons actions, ControlFactory controls, KeyBindings keys, BoardFactory boards) {
    super(Spacing.TINY);
    this.actions = actions;
    this.controls = controls;
    this.keys = keys;
    this.boards = boards;

    speed =
        Layouts.id(
            "autoplay-speed",
            controls.withTooltip(
                controls.button(
                    Message.plain(""), () -> onExtra.accept(Extra.NEXT_SPEED), "quiet", "speed"),
                TEXTS.message("speed")));
    speed.textProperty().unbind();
    result =
        Layouts.id(
            "show-result",
            controls.button(
                LineIcon.TROPHY,
                TEXTS.message("result"),
                () -> onExtra.accept(Extra.SHOW_RESULT),
                "quiet",
                "worded"));
    map =
        Layouts.id(
            "show-map",
            controls.withTooltip(
                controls.button(
                    LineIcon.MAP,
                    TEXTS.message("map"),
                    () -> onExtra.accept(Extra.MAP),
                    "quiet",
                    "worded"),
                TEXTS.message("map")));
    getChildren()
        .addAll(
            button(LineIcon.UNDO, KeyCommand.UNDO, "worded"),
            button(LineIcon.REDO, KeyCommand.REDO, "icon-only"),
            button(LineIcon.HINT, KeyCommand.HINT, "worded"),
            button(LineIcon.ROBOT, KeyCommand.AUTOPLAY, "icon-only"),
            speed,
            button(LineIcon.PAUSE, KeyCommand.PAUSE, "worded"),
            actions,
            result,
            Layouts.styled(new Region(), "divider"),
            map,
            button(LineIcon.PLUS, KeyCommand.NEW_GAME, "worded"),
            button(LineIcon.RULES, KeyCommand.RULES, "icon-only"),
            Layouts.id(
                "themes",
                controls.iconButton(
                    LineIcon.THEME,
                    TEXTS.message("theme"),
                    () -> onExtra.accept(Extra.THEME_MENU),
                    "quiet")),
            Layouts.id(
                "more",
                controls.iconButton(
                    LineIcon.MORE,
                    TEXTS.message("more"),
                    () -> onExtra.accept(Extra.MORE_MENU),
                    "quiet")));
    Layouts.id("bar", Layouts.styled(this, "panel", "bar"))
        .setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setAlignment(Pos.CENTER);
    setVisible(false);
  }

  /** Sets who handles the buttons. */
  void connect(Consumer<KeyCommand> onCommand, Consumer<Extra> onExtra) {
    this.onCommand = onCommand;
    this.onExtra = onExtra;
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
    updateButton(
        KeyCommand.PAUSE, mode.tick().isPresent() || mode.isTimeResult(), view.isPlaying());
    setPressed(KeyCommand.AUTOPLAY, state.autoplay().isOn());
    setPressed(KeyCommand.PAUSE, state.paused());
    Layouts.show(speed, state.autoplay().isOn());
    speed.setText(state.autoplay().speed() + "×");
    speed.setAccessibleText(
        boards.style(view.game()).say(TEXTS.message("speed.at", state.autoplay().speed())));
    Layouts.show(result, state.resultHidden());
    boolean campaign = view.deal().level(mode).isPresent();
    Layouts.show(map, campaign);
    updateButton(KeyCommand.NEW_GAME, !campaign, true);
    actions.show(boards.style(view.game()), view, state.paused());
    fit(room);
    setVisible(true);
  }

  /** Drops the words beside the icons when the window is narrow. */
  void fit(double room) {
    this.room = room;
    pseudoClassStateChanged(
        TIGHT, room < MIN_WIDTH_FOR_LABELS + ACTION_WIDTH * actions.getChildren().size());
  }

  /** Highlights the Hint button, as a nudge. */
  void suggestHint(boolean on) {
    Objects.requireNonNull(buttons.get(KeyCommand.HINT)).pseudoClassStateChanged(HINTED, on);
  }

  private Button button(LineIcon icon, KeyCommand command, String style) {
    Button button =
        controls.button(icon, command.title(), () -> onCommand.accept(command), "quiet", style);
    buttons.put(command, button);
    return Layouts.id(command.id(), controls.withTooltip(button, keys.tip(command)));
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
}
