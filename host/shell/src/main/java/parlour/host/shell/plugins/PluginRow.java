package parlour.host.shell.plugins;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PackStatus;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.Plugins;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.tasks.BackgroundTasks;

/** An installed plug-in: its state and the reason for it, and what can be done about it. */
final class PluginRow {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginRow.class);

  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final InstallFlow installs;
  private final ControlFactory controls;
  private final Plugins plugins;
  private final Plugin plugin;
  private final Optional<RightsControls> rights;

  PluginRow(
      Plugins plugins,
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      InstallFlow installs,
      Plugin plugin) {
    this.plugins = plugins;
    this.controls = controls;
    this.dialogs = dialogs;
    this.tasks = tasks;
    this.installs = installs;
    this.plugin = plugin;
    this.rights =
        plugin
            .rights()
            .filter(each -> each.trust() != GameTrust.OWN)
            .map(each -> new RightsControls(plugins, controls, dialogs, tasks, plugin, each));
  }

  /** A line's icon, name and caption, to which buttons can be added. */
  static HBox head(ControlFactory controls, PluginInfo info, Message caption) {
    LineIcon icon =
        switch (info.kind()) {
          case GAME -> LineIcon.GAMES;
          case THEME -> LineIcon.THEME;
          case PACK -> LineIcon.FOLDER;
          case LIBRARY -> LineIcon.PLUG;
          case UNKNOWN -> LineIcon.WARNING;
        };
    VBox words =
        Layouts.column(
            0,
            controls.label(info.name(), "strong"),
            controls.paragraph(caption, "caption", "muted"));
    words.setPrefWidth(0);
    return Layouts.row(
        Spacing.SMALL,
        Layouts.styled(new StackPane(icon.node()), "emblem"),
        Layouts.growing(words));
  }

  /** Its kind and version. */
  static Message caption(PluginInfo info) {
    return TEXTS.message("kind." + info.kind().word(), info.version());
  }

  /**
   * How many of a pack's levels cannot be played and why the first cannot, with all behind a link.
   */
  static Optional<Notice> badLevels(PackStatus pack, Language language) {
    List<Message> problems = pack.problems();
    return problems.stream()
        .findFirst()
        .map(
            first ->
                new Notice(
                    TEXTS.message("pack.bad", problems.size(), first),
                    problems.size() == 1
                        ? ""
                        : problems.stream()
                            .map(each -> each.in(language))
                            .collect(Collectors.joining("\n"))));
  }

  Node view() {
    String tone =
        switch (plugin.state()) {
          case ACTIVE -> "good";
          case REJECTED -> "bad";
          case WAITING -> "accent";
          case DISABLED, SUPERSEDED -> "muted";
        };
    Message caption =
        activePack()
            .map(pack -> TEXTS.message("pack.levels", pack.playable(), pack.game().orElse("")))
            .orElse(caption(plugin.info()));
    HBox head =
        head(controls, plugin.info(), rights.map(each -> each.caption(caption)).orElse(caption));

    head.getChildren().add(controls.badge(TEXTS.message("state." + plugin.state().word()), tone));
    if (plugin.awaitsChoice()) {
      head.getChildren()
          .add(button("choose", () -> installs.askAboutWaitingUpdate(plugin), "primary"));
    } else if (plugin.missingGame().isPresent()) {
      head.getChildren()
          .add(
              button(
                  "get-game",
                  () -> installs.getGame(plugin.missingGame().orElseThrow()),
                  "primary"));
    } else if (plugin.state() == PluginState.ACTIVE) {
      activePack()
          .ifPresent(
              pack -> head.getChildren().add(button("play", () -> installs.openPack(plugin))));
      head.getChildren().add(button("disable", inBackground(plugins::disable)));
    } else if (plugin.state() == PluginState.DISABLED) {
      head.getChildren().add(button("enable", inBackground(plugins::enable)));
    }
    Button more =
        controls.iconButton(
            LineIcon.MORE, TEXTS.message("more", plugin.name()), this::showMore, "quiet");
    head.getChildren().add(Layouts.id("more-" + plugin.id(), more));
    VBox line = Layouts.column(Spacing.TINY, head);
    plugin
        .reason()
        .ifPresent(
            reason -> line.getChildren().add(controls.paragraph(reason, "caption", "reason")));
    if (plugin.state() == PluginState.ACTIVE) {
      rights.flatMap(RightsControls::warning).ifPresent(line.getChildren()::add);
    }
    activePack()
        .flatMap(pack -> badLevels(pack, controls.language().getValue()))
        .ifPresent(
            notice -> {
              line.getChildren().add(controls.paragraph(notice.message(), "caption", "reason"));
              if (!notice.details().isEmpty()) {
                line.getChildren().add(dialogs.detailsLink(notice));
              }
            });
    return line;
  }

  private Optional<PackStatus> activePack() {
    return plugin.pack().filter(any -> plugin.state() == PluginState.ACTIVE);
  }

  private void showMore() {
    ModalDialog dialog = dialogs.titled(plugin.name()).width(620);
    plugin.reason().ifPresent(reason -> dialog.with(controls.paragraph(reason)));
    if (!plugin.details().isBlank()) {
      dialog.with(
          dialogs.detailsLink(new Notice(plugin.reason().orElse(plugin.name()), plugin.details())));
    }
    rights.ifPresent(each -> dialog.with(each.banner()));
    dialog.with(
        PluginDetails.of(controls, plugin.info())
            .line(
                TEXTS.message("fact.file"),
                controls.paragraph(Message.plain(plugin.file().toString()), "caption")));
    List<Node> buttons = new ArrayList<>();
    if (plugin.shipped()) {
      dialog.with(controls.paragraph(TEXTS.message("shipped"), "caption", "muted"));
    } else {
      buttons.add(button("remove", dialog.closeThen(this::confirmRemoval), "danger"));
    }
    rights.flatMap(each -> each.toggle(dialog)).ifPresent(buttons::add);
    if (plugin.state() == PluginState.REJECTED || plugin.state() == PluginState.SUPERSEDED) {
      buttons.add(button("retry", dialog.closeThen(inBackground(plugins::enable))));
    }
    plugin
        .previous()
        .ifPresent(
            version ->
                buttons.add(
                    Layouts.id(
                        "go-back",
                        controls.button(
                            LineIcon.UNDO,
                            TEXTS.message("go-back", version),
                            dialog.closeThen(inBackground(plugins::rollBack))))));
    buttons.add(controls.button(TEXTS.message("ok"), dialog::close, "primary"));
    dialog.buttons(buttons.toArray(Node[]::new)).show();
  }

  private void confirmRemoval() {
    boolean whole = plugin.state() == PluginState.ACTIVE || plugin.state() == PluginState.DISABLED;
    ModalDialog dialog = dialogs.titled(TEXTS.message("remove.title", plugin.name()));
    Button cancel = dialogs.cancel(dialog);
    dialog
        .with(
            controls.paragraph(TEXTS.message(whole ? "remove.all" : "remove.file", plugin.file())))
        .focusing(cancel)
        .buttons(
            cancel,
            button(
                "remove",
                dialog.closeThen(inBackground(whole ? plugins::uninstall : plugins::remove)),
                "danger"))
        .show();
  }

  private Button button(String key, Runnable action, String... styles) {
    return button(controls, plugin, key, action, styles);
  }

  /** A button whose id and accessible name say which plug-in it acts on. */
  static Button button(
      ControlFactory controls, Plugin plugin, String key, Runnable action, String... styles) {
    Button button = controls.button(TEXTS.message(key), action, styles);
    return Layouts.id(
        key + "-" + plugin.id(),
        controls.withAccessibleName(button, SetupLabels.joined(plugin.name(), TEXTS.message(key))));
  }

  private Runnable inBackground(Consumer<Plugin> change) {
    return () -> tasks.run(() -> change.accept(plugin));
  }
}
