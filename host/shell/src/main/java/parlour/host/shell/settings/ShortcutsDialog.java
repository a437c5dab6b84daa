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
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.FormErrorLabel;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyChord;
import parlour.host.shell.keys.KeyCommand;

/** Every command with its keys. Pressing a keycap changes that key. */
public final class ShortcutsDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(ShortcutsDialog.class);

  private final Shell shell;
  private final ControlFactory factory;
  private final KeyBindings keys;
  private final ColumnGrid grid = new ColumnGrid(390, 2, Spacing.LARGE);

  private ShortcutsDialog(Shell shell) {
    this.shell = shell;
    this.factory = shell.kit();
    this.keys = shell.keys();
  }

  /** Lays the sheet over the screen. */
  public static void show(Shell shell) {
    new ShortcutsDialog(shell).open();
  }

  private void open() {
    ModalDialog dialog = shell.cards().titled(KeyCommand.SHORTCUTS.title()).width(900);
    list();
    dialog
        .with(factory.paragraph(TEXTS.message("keys.about"), "muted"), grid)
        .buttons(
            preset(Message.plain("WASD"), () -> keys.use(KeyBindings.LetterPreset.WASD)),
            preset(Message.plain("ZQSD"), () -> keys.use(KeyBindings.LetterPreset.ZQSD)),
            preset(TEXTS.message("keys.reset"), keys::reset),
            factory.button(TEXTS.message("keys.done"), dialog::close, "primary"))
        .show();
  }

  private Button preset(Message name, Runnable change) {
    return factory.button(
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
    HBox line = Layouts.row(Spacing.TINY, Layouts.growing(factory.label(command.title())));
    for (KeyChord key : keys.keys(command)) {
      Button cap =
          factory.button(
              Message.plain(key.displayName()), () -> ask(command, Optional.of(key)), "keycap");
      line.getChildren()
          .add(factory.withAccessibleName(cap, TEXTS.message("keys.change", command.title(), key)));
    }
    Button add =
        factory.iconButton(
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
    ModalDialog dialog = shell.cards().titled(TEXTS.message("keys.press", command.title()));
    Label listener =
        factory.paragraph(TEXTS.message("keys.listening"), "well", "ringed", "centred");
    FormErrorLabel label = new FormErrorLabel(factory);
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
            label.show(new Notice(TEXTS.message("keys.digit"), ""));
          }
          event.consume();
        });
    dialog.with(listener, label.view()).focusing(listener);
    if (old.isPresent()) {
      Runnable remove = dialog.closeThen(() -> replace(command, old, Optional.empty()));
      dialog.buttons(
          factory.button(TEXTS.message("keys.remove", old.get().displayName()), remove, "danger"),
          shell.cards().cancel(dialog));
    } else {
      dialog.buttons(shell.cards().cancel(dialog));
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
        .ifPresent(other -> shell.toasts().confirm(TEXTS.message("keys.taken", other.title())));
    keys.bind(command, bound);
    list();
  }
}
