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
import parlour.host.core.event.Notice;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Card;
import parlour.host.shell.frame.Focus;
import parlour.host.shell.frame.Problem;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.keys.Command;
import parlour.host.shell.keys.Key;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.kit.Grid;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** Every command with its keys. Pressing a keycap changes that key. */
public final class ShortcutSheet {
  private static final Phrasebook TEXTS = Phrasebook.beside(ShortcutSheet.class);

  private final Shell shell;
  private final Kit kit;
  private final KeyBindings keys;
  private final Grid grid = new Grid(390, 2, Space.LARGE);

  private ShortcutSheet(Shell shell) {
    this.shell = shell;
    this.kit = shell.kit();
    this.keys = shell.keys();
  }

  /** Lays the sheet over the screen. */
  public static void show(Shell shell) {
    new ShortcutSheet(shell).open();
  }

  private void open() {
    Card card = shell.cards().titled(Command.SHORTCUTS.title()).width(900);
    list();
    card.with(kit.paragraph(TEXTS.message("keys.about"), "muted"), grid)
        .buttons(
            preset(Message.plain("WASD"), () -> keys.use(KeyBindings.Letters.WASD)),
            preset(Message.plain("ZQSD"), () -> keys.use(KeyBindings.Letters.ZQSD)),
            preset(TEXTS.message("keys.reset"), keys::reset),
            kit.button(TEXTS.message("keys.done"), card::close, "primary"))
        .show();
  }

  private Button preset(Message name, Runnable change) {
    return kit.button(
        name,
        () -> {
          change.run();
          list();
        });
  }

  private void list() {
    List<Node> lines = Stream.of(Command.values()).map(this::line).toList();
    int half = (lines.size() + 1) / 2;
    Focus.keeping(
        grid,
        () ->
            grid.getChildren()
                .setAll(column(lines.subList(0, half)), column(lines.subList(half, lines.size()))));
  }

  private static Node column(List<Node> lines) {
    return Layout.column(0, lines.toArray(Node[]::new));
  }

  private Node line(Command command) {
    HBox line = Layout.row(Space.TINY, Layout.growing(kit.label(command.title())));
    for (Key key : keys.keys(command)) {
      Button cap =
          kit.button(Message.plain(key.cap()), () -> ask(command, Optional.of(key)), "keycap");
      line.getChildren().add(kit.named(cap, TEXTS.message("keys.change", command.title(), key)));
    }
    Button add =
        kit.iconButton(
            Icon.PLUS,
            TEXTS.message("keys.add", command.title()),
            () -> ask(command, Optional.empty()),
            "quiet",
            "small",
            "muted");
    add.setGraphic(Icon.PLUS.node(14));
    line.getChildren().add(Layout.id("add-" + command.id(), add));
    return Layout.styled(line, "key-line");
  }

  /** Waits for the key that is to replace {@code old}, or join the command's others. */
  private void ask(Command command, Optional<Key> old) {
    Card card = shell.cards().titled(TEXTS.message("keys.press", command.title()));
    Label listener = kit.paragraph(TEXTS.message("keys.listening"), "well", "ringed", "centred");
    Problem problem = new Problem(kit);
    listener.setFocusTraversable(true);
    listener.setMaxWidth(Double.MAX_VALUE);
    listener.setOnKeyPressed(
        event -> {
          Key key = Key.pressedIn(event);
          if (key.code() == KeyCode.ESCAPE && command != Command.BACK) {
            card.close();
          } else if (key.isFree()) {
            card.close();
            replace(command, old, Optional.of(key));
          } else if (key.code().isDigitKey()) {
            problem.show(new Notice(TEXTS.message("keys.digit"), ""));
          }
          event.consume();
        });
    card.with(listener, problem.view()).focusing(listener);
    if (old.isPresent()) {
      Runnable remove = card.closeThen(() -> replace(command, old, Optional.empty()));
      card.buttons(
          kit.button(TEXTS.message("keys.remove", old.get().cap()), remove, "danger"),
          shell.cards().cancel(card));
    } else {
      card.buttons(shell.cards().cancel(card));
    }
    card.show();
  }

  private void replace(Command command, Optional<Key> old, Optional<Key> key) {
    List<Key> bound = new ArrayList<>(keys.keys(command));
    int place = old.map(bound::indexOf).orElse(bound.size());
    old.ifPresent(bound::remove);
    key.ifPresent(added -> bound.add(place, added));
    key.flatMap(keys::command)
        .filter(other -> other != command)
        .ifPresent(other -> shell.toasts().say(TEXTS.message("keys.taken", other.title())));
    keys.bind(command, bound);
    list();
  }
}
