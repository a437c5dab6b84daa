package parlour.host.shell.rules;

import java.util.List;
import parlour.api.Mode;
import parlour.host.core.game.Game;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Card;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.keys.Command;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;
import parlour.host.shell.settings.ShortcutSheet;

/** A game's rules, in its own words. */
public final class RulesCard {
  private static final Phrasebook TEXTS = Phrasebook.beside(RulesCard.class);

  private RulesCard() {}

  /** Shows the game's rules, and then those of each of these modes. */
  public static void show(Shell shell, Game game, List<Mode> modes) {
    Kit kit = shell.kit();
    Card card = shell.cards().titled(TEXTS.message("title", game.name())).width(640);
    card.with(kit.paragraph(game.texts().find("rules").orElse(TEXTS.message("none")), "prose"));
    for (Mode mode : modes) {
      String key = "mode." + mode.id();
      game.texts()
          .find(key + ".rules")
          .or(() -> game.texts().find(key + ".about"))
          .map(
              rules ->
                  Layout.column(
                      Space.TINY,
                      kit.label(game.name(mode), "heading"),
                      kit.paragraph(rules, "prose")))
          .ifPresent(card::with);
    }
    card.buttons(
            kit.button(Icon.KEYBOARD, Command.SHORTCUTS.title(), () -> ShortcutSheet.show(shell)),
            kit.button(TEXTS.message("done"), card::close, "primary"))
        .show();
  }
}
