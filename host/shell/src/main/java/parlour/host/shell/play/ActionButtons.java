package parlour.host.shell.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import parlour.api.Action;
import parlour.api.ActionState;
import parlour.api.Move;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.GameSession;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.LookIcon;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.stage.BoardControls;
import parlour.host.stage.BoardStyle;

/** The buttons of a game's own actions, each with its key, icon, count and on/off state. */
final class ActionButtons extends HBox {
  private static final MessageBundle TEXTS = MessageBundle.beside(ActionButtons.class);
  private static final PseudoClass ON = PseudoClass.getPseudoClass("on");
  private static final PseudoClass HINTED = PseudoClass.getPseudoClass("hinted");
  private static final double ICON_SIZE = 30;

  private record ActionButton(Action action, Button button, LookIcon icon, Label count) {}

  private final GameSession session;
  private final BoardControls input;
  private final ControlFactory controls;
  private final PictureFactory pictures;
  private List<ActionButton> buttons = List.of();
  private @Nullable PositionView view;

  ActionButtons(
      GameSession session, BoardControls input, ControlFactory controls, PictureFactory pictures) {
    super(Spacing.TINY);
    this.session = session;
    this.input = input;
    this.controls = controls;
    this.pictures = pictures;
    input.aimedAction().subscribe((was, is) -> showStates());
  }

  void show(BoardStyle style, PositionView now, boolean paused) {
    if (view == null || !view.game().equals(now.game()) || !view.mode().equals(now.mode())) {
      buttons =
          now.mode().actions().stream()
              .filter(action -> action.key().isPresent())
              .map(action -> create(now, action))
              .toList();
      getChildren().setAll(buttons.stream().map(ActionButton::button).toList());
      Layouts.show(this, !buttons.isEmpty());
    }
    view = now;
    for (ActionButton each : buttons) {
      each.icon.show(style, each.action.icon());
      each.button.setDisable(paused || !isLegal(now, each.action));
    }
    showStates();
  }

  /** Highlights the button of a hinted move, and no other. */
  void hint(Optional<Move> move) {
    buttons.forEach(
        each ->
            each.button.pseudoClassStateChanged(
                HINTED, move.filter(hinted -> uses(hinted, each.action)).isPresent()));
  }

  /** Plays an action, or starts or stops aiming it. The game says why if it cannot be used now. */
  void use(Action action) {
    if (!action.aimed()) {
      session.play(action.move());
    } else if (isAimed(action)) {
      input.deselect();
    } else if (view != null && isLegal(view, action)) {
      input.aim(action.id());
    }
  }

  private void showStates() {
    List<ActionState> states = view == null ? List.of() : view.standing().actions();
    for (ActionButton each : buttons) {
      Optional<ActionState> state =
          states.stream().filter(found -> found.action().equals(each.action.id())).findFirst();
      OptionalInt count = state.map(ActionState::count).orElse(OptionalInt.empty());
      boolean on = isAimed(each.action) || state.filter(ActionState::on).isPresent();
      Layouts.show(each.count, count.isPresent());
      count.ifPresent(value -> each.count.setText(Formats.number(value)));
      each.button.pseudoClassStateChanged(ON, on);
      each.button.setAccessibleHelp(
          on
              ? TEXTS.message("action.on").in(controls.language().getValue())
              : count.isPresent() ? each.count.getText() : null);
    }
  }

  private ActionButton create(PositionView now, Action action) {
    Message name = Narration.action(now, action.id());
    Message key = keyName(action.key().orElseThrow());
    LookIcon icon = pictures.lookIcon(ICON_SIZE);
    Label count = Layouts.id("count-" + action.id(), ControlFactory.blankLabel("count"));
    Button button = controls.button(name, () -> use(action), "quiet", "action");

    // Beside an icon a digit would read as a second count, so there the key is only in the tooltip.
    button.setGraphic(
        action.icon().isPresent()
            ? new StackPane(icon, Layouts.placed(count, Pos.TOP_RIGHT, 6, -5))
            : Layouts.row(Spacing.TINY, controls.label(key, "keycap"), count));
    action.icon().ifPresent(any -> button.getStyleClass().add("pictured"));
    Message tip = SetupLabels.joined(name, key);
    controls.withTooltip(
        button,
        now.game()
            .texts()
            .find("action." + action.id() + ".about")
            .map(about -> SetupLabels.joined(tip, about))
            .orElse(tip));
    return new ActionButton(action, Layouts.id("action-" + action.id(), button), icon, count);
  }

  private boolean isAimed(Action action) {
    return input.aimedAction().getValue().equals(Optional.of(action.id()));
  }

  private static boolean isLegal(PositionView view, Action action) {
    return view.moves().stream().anyMatch(move -> uses(move, action));
  }

  private static boolean uses(Move move, Action action) {
    return move instanceof Move.UseAt aimed
        ? aimed.action().equals(action.id())
        : move instanceof Move.Use use && use.action().equals(action.id());
  }

  private static Message keyName(char key) {
    return key == Action.SPACE
        ? TEXTS.message("key.space")
        : Message.plain(String.valueOf(Character.toUpperCase(key)));
  }
}
