package parlour.host.shell.plugins;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.core.event.Notice;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.plugin.State;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Card;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;
import parlour.host.shell.kit.Space;

/** An installed plug-in: its state and the reason for it, and what can be done about it. */
final class PluginLine {
  private static final Phrasebook TEXTS = Phrasebook.beside(PluginLine.class);

  private final Shell shell;
  private final Kit kit;
  private final Plugins plugins;
  private final Plugin plugin;

  PluginLine(Shell shell, Plugin plugin) {
    this.shell = shell;
    this.kit = shell.kit();
    this.plugins = shell.services().plugins();
    this.plugin = plugin;
  }

  /** A line's icon, name and caption, to which buttons can be added. */
  static HBox head(Kit kit, parlour.host.core.plugin.Label label, Message caption) {
    Icon icon =
        switch (label.kind()) {
          case GAME -> Icon.GAMES;
          case THEME -> Icon.THEME;
          case LIBRARY -> Icon.PLUG;
          case UNKNOWN -> Icon.WARNING;
        };
    VBox words =
        Layout.column(
            0, kit.label(label.name(), "strong"), kit.paragraph(caption, "caption", "muted"));
    words.setPrefWidth(0);
    return Layout.row(
        Space.SMALL, Layout.styled(new StackPane(icon.node()), "emblem"), Layout.growing(words));
  }

  /** Its kind and version. */
  static Message caption(parlour.host.core.plugin.Label label) {
    return TEXTS.message("kind." + label.kind().word(), label.version());
  }

  Node view() {
    String tone =
        switch (plugin.state()) {
          case ACTIVE -> "good";
          case REJECTED -> "bad";
          case WAITING -> "accent";
          case DISABLED, SUPERSEDED -> "muted";
        };
    HBox head = head(kit, plugin.label(), caption(plugin.label()));
    head.getChildren().add(kit.badge(TEXTS.message("state." + plugin.state().word()), tone));
    if (plugin.awaitsChoice()) {
      head.getChildren()
          .add(button("choose", () -> new Installer(shell).chooseFor(plugin), "primary"));
    } else if (plugin.state() == State.ACTIVE) {
      head.getChildren().add(button("disable", errand(plugins::disable)));
    } else if (plugin.state() == State.DISABLED) {
      head.getChildren().add(button("enable", errand(plugins::enable)));
    }
    Button more =
        kit.iconButton(Icon.MORE, TEXTS.message("more", plugin.name()), this::showMore, "quiet");
    head.getChildren().add(Layout.id("more-" + plugin.id(), more));
    VBox line = Layout.column(Space.TINY, head);
    plugin
        .reason()
        .ifPresent(reason -> line.getChildren().add(kit.paragraph(reason, "caption", "reason")));
    return line;
  }

  private void showMore() {
    Card card = shell.cards().titled(plugin.name()).width(620);
    plugin.reason().ifPresent(reason -> card.with(kit.paragraph(reason)));
    if (!plugin.details().isBlank()) {
      card.with(
          shell
              .cards()
              .detailsLink(new Notice(plugin.reason().orElse(plugin.name()), plugin.details())));
    }
    card.with(
        TrustCard.facts(kit, plugin.label())
            .line(
                TEXTS.message("fact.file"),
                kit.paragraph(Message.plain(plugin.file().toString()), "caption")));
    List<Node> buttons = new ArrayList<>();
    if (plugin.shipped()) {
      card.with(kit.paragraph(TEXTS.message("shipped"), "caption", "muted"));
    } else {
      buttons.add(button("remove", card.closeThen(this::confirmRemoval), "danger"));
    }
    if (plugin.state() == State.REJECTED || plugin.state() == State.SUPERSEDED) {
      buttons.add(button("retry", card.closeThen(errand(plugins::enable))));
    }
    plugin
        .previous()
        .ifPresent(
            version ->
                buttons.add(
                    Layout.id(
                        "go-back",
                        kit.button(
                            Icon.UNDO,
                            TEXTS.message("go-back", version),
                            card.closeThen(errand(plugins::goBack))))));
    buttons.add(kit.button(TEXTS.message("ok"), card::close, "primary"));
    card.buttons(buttons.toArray(Node[]::new)).show();
  }

  private void confirmRemoval() {
    boolean whole = plugin.state() == State.ACTIVE || plugin.state() == State.DISABLED;
    Card card = shell.cards().titled(TEXTS.message("remove.title", plugin.name()));
    Button cancel = shell.cards().cancel(card);
    card.with(kit.paragraph(TEXTS.message(whole ? "remove.all" : "remove.file", plugin.file())))
        .focusing(cancel)
        .buttons(
            cancel,
            button(
                "remove",
                card.closeThen(errand(whole ? plugins::uninstall : plugins::remove)),
                "danger"))
        .show();
  }

  private Button button(String key, Runnable action, String... styles) {
    Button button = kit.button(TEXTS.message(key), action, styles);
    return Layout.id(
        key + "-" + plugin.id(),
        kit.named(button, Setups.dotted(plugin.name(), TEXTS.message(key))));
  }

  private Runnable errand(Consumer<Plugin> change) {
    return () -> shell.errands().run(() -> change.accept(plugin));
  }
}
