package parlour.host.shell.rules;

import java.util.List;
import parlour.api.Mode;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.settings.ShortcutsDialog;

/** A game's rules, in its own words. */
public final class RulesDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(RulesDialog.class);

  private final ControlFactory controls;
  private final DialogStack dialogs;
  private final ShortcutsDialog shortcuts;

  public RulesDialog(ControlFactory controls, DialogStack dialogs, ShortcutsDialog shortcuts) {
    this.controls = controls;
    this.dialogs = dialogs;
    this.shortcuts = shortcuts;
  }

  /** Shows the game's rules, and then those of each of these modes. */
  public void show(Game game, List<Mode> modes) {

    ModalDialog dialog = dialogs.titled(TEXTS.message("title", game.name())).width(640);
    dialog.with(
        controls.paragraph(game.texts().find("rules").orElse(TEXTS.message("none")), "prose"));
    for (Mode mode : modes) {
      String key = "mode." + mode.id();
      game.texts()
          .find(key + ".rules")
          .or(() -> game.texts().find(key + ".about"))
          .map(
              rules ->
                  Layouts.column(
                      Spacing.TINY,
                      controls.label(game.name(mode), "heading"),
                      controls.paragraph(rules, "prose")))
          .ifPresent(dialog::with);
    }
    dialog
        .buttons(
            controls.button(LineIcon.KEYBOARD, KeyCommand.SHORTCUTS.title(), shortcuts::show),
            controls.button(TEXTS.message("done"), dialog::close, "primary"))
        .show();
  }
}
