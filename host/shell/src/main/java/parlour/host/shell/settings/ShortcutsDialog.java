package parlour.host.shell.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.FormErrorLabel;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyChord;
import parlour.host.shell.keys.KeyCommand;

/** Every command with its keys. Pressing a keycap changes that key. */
public final class ShortcutsDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(ShortcutsDialog.class);

  private final DialogStack dialogs;
  private final Toasts toasts;
  private final ControlFactory controls;
  private final KeyBindings keys;
  private final ColumnGrid grid = new ColumnGrid(390, 2, Spacing.LARGE);

  public ShortcutsDialog(
      ControlFactory controls, KeyBindings keys, DialogStack dialogs, Toasts toasts) {
    this.controls = controls;
    this.keys = keys;
    this.dialogs = dialogs;
    this.toasts = toasts;
  }

  /** Shows the dialog. */
  public void show() {
    ModalDialog dialog = dialogs.titled(KeyCommand.SHORTCUTS.title()).width(900);
    list();
    dialog
        .with(controls.paragraph(TEXTS.message("keys.about"), "muted"), grid)
        .buttons(
            preset(Message.plain("WASD"), () -> keys.use(KeyBindings.LetterPreset.WASD)),
            preset(Message.plain("ZQSD"), () -> keys.use(KeyBindings.LetterPreset.ZQSD)),
            preset(TEXTS.message("keys.reset"), keys::reset),
            controls.button(TEXTS.message("keys.done"), dialog::close, "primary"))
        .show();
  }

  private Button preset(Message name, Runnable change) {
    return controls.button(
        name,
        () -> {
          change.run();
          list();
        });
  }

  private void list() {
    List<Node> lines = Stream.of(KeyCommand.values()).map(this::line).toList();
    int half = (lines.size() + 1) / 2;
    Focus.keepDuring(
        grid,
        () ->
            grid.getChildren()
                .setAll(column(lines.subList(0, half)), column(lines.subList(half, lines.size()))));
  }

  private static Node column(List<Node> lines) {
    return Layouts.column(0, lines.toArray(Node[]::new));
  }

  private Node line(KeyCommand command) {
    HBox line = Layouts.row(Spacing.TINY, Layouts.growing(controls.label(command.title())));
    for (KeyChord key : keys.keys(command)) {
      Button cap =
          controls.button(
              Message.plain(key.displayName()), () -> ask(command, Optional.of(key)), "keycap");
      line.getChildren()
          .add(
              controls.withAccessibleName(cap, TEXTS.message("keys.change", command.title(), key)));
    }
    Button add =
        controls.iconButton(
            LineIcon.PLUS,
            TEXTS.message("keys.add", command.title()),
            () -> ask(command, Optional.empty()),
            "quiet",
            "small",
            "muted");
    add.setGraphic(LineIcon.PLUS.node(14));
    line.getChildren().add(Layouts.id("add-" + command.id(), add));
    return Layouts.styled(line, "key-line");
  }

  /** Waits for the key that is to replace {@code old}, or join the command's others. */
  private void ask(KeyCommand command, Optional<KeyChord> old) {
    ModalDialog dialog = dialogs.titled(TEXTS.message("keys.press", command.title()));
    Label listener =
        controls.paragraph(TEXTS.message("keys.listening"), "well", "ringed", "centred");
    FormErrorLabel error = new FormErrorLabel(controls);
    listener.setFocusTraversable(true);
    listener.setMaxWidth(Double.MAX_VALUE);
    listener.setOnKeyPressed(
        event -> {
          KeyChord key = KeyChord.pressedIn(event);
          if (key.code() == KeyCode.ESCAPE && command != KeyCommand.BACK) {
            dialog.close();
          } else if (key.isBindable()) {
            dialog.close();
            replace(command, old, Optional.of(key));
          } else if (key.code().isDigitKey()) {
            error.show(new Notice(TEXTS.message("keys.digit"), ""));
          }
          event.consume();
        });
    dialog.with(listener, error.view()).focusing(listener);
    if (old.isPresent()) {
      Runnable remove = dialog.closeThen(() -> replace(command, old, Optional.empty()));
      dialog.buttons(
          controls.button(TEXTS.message("keys.remove", old.get().displayName()), remove, "danger"),
          dialogs.cancel(dialog));
    } else {
      dialog.buttons(dialogs.cancel(dialog));
    }
    dialog.show();
  }

  private void replace(KeyCommand command, Optional<KeyChord> old, Optional<KeyChord> key) {
    List<KeyChord> bound = new ArrayList<>(keys.keys(command));
    int place = old.map(bound::indexOf).orElse(bound.size());
    old.ifPresent(bound::remove);
    key.ifPresent(added -> bound.add(place, added));
    key.flatMap(keys::command)
        .filter(other -> other != command)
        .ifPresent(other -> toasts.confirm(TEXTS.message("keys.taken", other.title())));
    keys.bind(command, bound);
    list();
  }
}
