package parlour.host.shell.rules;

import java.util.List;
import parlour.api.Mode;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.settings.ShortcutsDialog;

/** A game's rules, in its own words. */
public final class RulesDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(RulesDialog.class);

  private RulesDialog() {}

  /** Shows the game's rules, and then those of each of these modes. */
  public static void show(Shell shell, Game game, List<Mode> modes) {
    ControlFactory factory = shell.kit();
    ModalDialog dialog = shell.cards().titled(TEXTS.message("title", game.name())).width(640);
    dialog.with(
        factory.paragraph(game.texts().find("rules").orElse(TEXTS.message("none")), "prose"));
    for (Mode mode : modes) {
      String key = "mode." + mode.id();
      game.texts()
          .find(key + ".rules")
          .or(() -> game.texts().find(key + ".about"))
          .map(
              rules ->
                  Layouts.column(
                      Spacing.TINY,
                      factory.label(game.name(mode), "heading"),
                      factory.paragraph(rules, "prose")))
          .ifPresent(dialog::with);
    }
    dialog
        .buttons(
            factory.button(
                LineIcon.KEYBOARD, KeyCommand.SHORTCUTS.title(), () -> ShortcutsDialog.show(shell)),
            factory.button(TEXTS.message("done"), dialog::close, "primary"))
        .show();
  }
}
