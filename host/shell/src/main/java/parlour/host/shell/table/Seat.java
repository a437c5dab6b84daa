package parlour.host.shell.table;

import parlour.api.Setup;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.Wish;
import parlour.host.core.game.Game;
import parlour.host.core.play.Table;
import parlour.host.core.play.View;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Kit;
import parlour.host.stage.Board;
import parlour.host.stage.Outfit;

/**
 * What every part of the table screen works with.
 *
 * @param shell the window
 * @param table the game in play
 * @param board its picture
 */
record Seat(Shell shell, Table table, Board board) {
  static final Phrasebook TEXTS = Phrasebook.beside(Seat.class);

  Kit kit() {
    return shell.kit();
  }

  /** How a game's looks are painted and named just now. */
  Outfit outfit(View view) {
    return new Outfit(view.game(), shell.wardrobe().theme().getValue(), shell.language());
  }

  /** Deals a new game on this table. Undo brings the one before it back. */
  void deal(Game game, Setup setup) {
    table.open(
        () -> shell.services().playthroughs().start(game, Deals.grant(game, Wish.of(setup))));
  }

  /** Runs {@code action} after a while, at the player's animation speed. */
  void after(long millis, Runnable action) {
    Errands.later(millis * 100 / shell.preferences().speed().getValue(), action);
  }
}
