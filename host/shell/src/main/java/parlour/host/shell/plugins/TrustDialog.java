package parlour.host.shell.plugins;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.PluginInfo;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;

/** Shows what is about to be installed, and that it will run with the player's rights. */
final class TrustDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(TrustDialog.class);

  private TrustDialog() {}

  /** {@code contents} ends with the plug-in itself, after any libraries that it needs. */
  static void show(
      ControlFactory controls,
      DialogStack dialogs,
      List<InspectedPlugin> contents,
      Runnable agreed,
      Runnable declined) {

    InspectedPlugin main = contents.get(contents.size() - 1);
    ModalDialog dialog =
        dialogs
            .titled(
                TEXTS.message(
                    main.replaces().isPresent() ? "trust.update" : "trust", main.info().name()))
            .width(620);
    HBox warning =
        Layouts.row(
            Spacing.MEDIUM,
            Layouts.styled(LineIcon.SHIELD.node(32), "bad"),
            controls.paragraph(TEXTS.message("trust.rights"), "strong"));
    LabelledForm facts = facts(controls, main.info());
    main.replaces()
        .ifPresent(
            old ->
                facts.line(
                    TEXTS.message("fact.replaces"),
                    controls.paragraph(Message.plain(old.version()))));
    dialog.with(Layouts.styled(warning, "well"), facts);
    for (InspectedPlugin library : contents.subList(0, contents.size() - 1)) {
      dialog.with(
          controls.label(TEXTS.message("trust.library"), "heading"),
          facts(controls, library.info()));
    }
    AtomicBoolean yes = new AtomicBoolean();
    Runnable agree =
        () -> {
          yes.set(true);
          dialog.close();
        };
    // Cancel has the focus, so that a stray Enter installs nothing.
    Button cancel = dialogs.cancel(dialog);
    dialog
        .focusing(cancel)
        .buttons(
            cancel,
            Layouts.id("agree", controls.button(TEXTS.message("install"), agree, "primary")))
        .whenClosed(() -> (yes.get() ? agreed : declined).run())
        .show();
  }

  /** What a bundle says of itself, and what can be proved. */
  static LabelledForm facts(ControlFactory controls, PluginInfo info) {
    String hash = info.sha256().replaceFirst("^.{32}", "$0\n");
    return new LabelledForm(controls, 96)
        .line(TEXTS.message("fact.name"), controls.paragraph(info.name()))
        .line(TEXTS.message("fact.version"), controls.paragraph(stated(info.version())))
        .line(TEXTS.message("fact.vendor"), controls.paragraph(stated(info.vendor())))
        .line(
            TEXTS.message("fact.signer"),
            controls.paragraph(
                info.signer()
                    .map(signer -> TEXTS.message("fact.signed", signer))
                    .orElse(TEXTS.message("fact.unsigned"))))
        .line(Message.plain("SHA-256"), controls.paragraph(stated(hash), "mono"));
  }

  private static Message stated(String words) {
    return words.isBlank() ? TEXTS.message("fact.unstated") : Message.plain(words);
  }
}
