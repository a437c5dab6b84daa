package parlour.host.shell.plugins;

import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.PluginInfo;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.LabelledForm;

/** The table of a plug-in's name, version, vendor, signer and hash. */
final class PluginDetails {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginDetails.class);

  private PluginDetails() {}

  static LabelledForm of(ControlFactory controls, PluginInfo info) {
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
