package parlour.host.shell.plugins;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import parlour.host.core.plugin.Inspection;
import parlour.host.core.plugin.Label;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Card;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Form;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** Shows what is about to be installed, and that it will run with the player's rights. */
final class TrustCard {
  private static final Phrasebook TEXTS = Phrasebook.beside(TrustCard.class);

  private TrustCard() {}

  /** {@code contents} ends with the plug-in itself, after any libraries that it needs. */
  static void show(Shell shell, List<Inspection> contents, Runnable agreed, Runnable declined) {
    Kit kit = shell.kit();
    Inspection main = contents.get(contents.size() - 1);
    Card card =
        shell
            .cards()
            .titled(
                TEXTS.message(
                    main.replaces().isPresent() ? "trust.update" : "trust", main.label().name()))
            .width(620);
    HBox warning =
        Layout.row(
            Space.MEDIUM,
            Layout.styled(Icon.SHIELD.node(32), "bad"),
            kit.paragraph(TEXTS.message("trust.rights"), "strong"));
    Form facts = facts(kit, main.label());
    main.replaces()
        .ifPresent(
            old ->
                facts.line(
                    TEXTS.message("fact.replaces"), kit.paragraph(Message.plain(old.version()))));
    card.with(Layout.styled(warning, "well"), facts);
    for (Inspection library : contents.subList(0, contents.size() - 1)) {
      card.with(kit.label(TEXTS.message("trust.library"), "heading"), facts(kit, library.label()));
    }
    AtomicBoolean yes = new AtomicBoolean();
    Runnable agree =
        () -> {
          yes.set(true);
          card.close();
        };
    // Cancel has the focus, so that a stray Enter installs nothing.
    Button cancel = shell.cards().cancel(card);
    card.focusing(cancel)
        .buttons(cancel, Layout.id("agree", kit.button(TEXTS.message("install"), agree, "primary")))
        .whenClosed(() -> (yes.get() ? agreed : declined).run())
        .show();
  }

  /** What a bundle says of itself, and what can be proved. */
  static Form facts(Kit kit, Label label) {
    String hash = label.sha256().replaceFirst("^.{32}", "$0\n");
    return new Form(kit, 96)
        .line(TEXTS.message("fact.name"), kit.paragraph(label.name()))
        .line(TEXTS.message("fact.version"), kit.paragraph(stated(label.version())))
        .line(TEXTS.message("fact.vendor"), kit.paragraph(stated(label.vendor())))
        .line(
            TEXTS.message("fact.signer"),
            kit.paragraph(
                label
                    .signer()
                    .map(signer -> TEXTS.message("fact.signed", signer))
                    .orElse(TEXTS.message("fact.unsigned"))))
        .line(Message.plain("SHA-256"), kit.paragraph(stated(hash), "mono"));
  }

  private static Message stated(String words) {
    return words.isBlank() ? TEXTS.message("fact.unstated") : Message.plain(words);
  }
}
