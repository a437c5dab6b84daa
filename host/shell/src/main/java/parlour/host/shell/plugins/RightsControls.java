package parlour.host.shell.plugins;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.GameRights;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import parlour.host.runtime.Isolation;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * Shows what an installed outside game can do, and lets the player grant or revoke their rights.
 */
record RightsControls(
    Plugins plugins,
    ControlFactory controls,
    DialogStack dialogs,
    BackgroundTasks tasks,
    Plugin game,
    GameRights rights) {
  private static final MessageBundle TEXTS = MessageBundle.beside(RightsControls.class);

  /** A sentence on what some code can do, beside a shield or a warning. */
  static Node banner(ControlFactory controls, Message sentence, boolean isConfined) {
    Node icon =
        isConfined
            ? Layouts.styled(LineIcon.SHIELD.node(28), "good")
            : Layouts.styled(LineIcon.WARNING.node(28), "accent");
    return Layouts.styled(
        Layouts.row(Spacing.MEDIUM, icon, Layouts.id("rights", controls.paragraph(sentence))),
        "well");
  }

  /** For the game's dialog. */
  Node banner() {
    return banner(controls, rights.describe(), isConfined());
  }

  /** The game's caption in the list, which says so if it is sandboxed. */
  Message caption(Message kindAndVersion) {
    return isConfined()
        ? SetupLabels.joined(kindAndVersion, TEXTS.message("sandboxed"))
        : kindAndVersion;
  }

  /** For the list, if the game has the player's rights: why, and a button that takes them back. */
  Optional<Node> warning() {
    if (isConfined()) {
      return Optional.empty();
    }
    Label sentence = controls.paragraph(rights.describe(), "caption", "reason");
    sentence.setPrefWidth(0);
    HBox line = Layouts.row(Spacing.SMALL, Layouts.growing(sentence));
    if (rights.trust().isRevocable() && rights.whyNoSandbox().isEmpty()) {
      line.getChildren().add(button("sandbox", () -> setTrusted(false)));
    }
    return Optional.of(line);
  }

  /** For the game's dialog: the button that grants or revokes, if either would change anything. */
  Optional<Button> toggle(ModalDialog parent) {
    if (rights.trust().isRevocable()) {
      return Optional.of(button("revoke", parent.closeThen(() -> setTrusted(false))));
    }
    return isConfined()
        ? Optional.of(button("trust", parent.closeThen(this::confirmTrust)))
        : Optional.empty();
  }

  private void confirmTrust() {
    ModalDialog dialog = dialogs.titled(TEXTS.message("trust.title", game.name()));
    Button cancel = dialogs.cancel(dialog);
    dialog
        .with(
            banner(controls, TEXTS.message("trust.about"), false),
            controls.paragraph(TEXTS.message("trust.scope", game.version()), "muted"))
        .focusing(cancel)
        .buttons(cancel, button("grant", dialog.closeThen(() -> setTrusted(true)), "danger"))
        .show();
  }

  private boolean isConfined() {
    return rights.isolation() == Isolation.SANDBOX;
  }

  private void setTrusted(boolean trusted) {
    tasks.run(() -> plugins.setTrusted(game, trusted));
  }

  private Button button(String key, Runnable action, String... styles) {
    return PluginRow.button(controls, game, key, action, styles);
  }
}
