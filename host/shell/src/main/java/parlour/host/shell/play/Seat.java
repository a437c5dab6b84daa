package parlour.host.shell.play;

import parlour.api.Setup;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.GameSession;
import parlour.host.play.PositionView;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.runtime.Game;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.stage.BoardStyle;
import parlour.host.stage.BoardView;

/**
 * What every part of the table screen works with.
 *
 * @param shell the window
 * @param table the game in play
 * @param board its picture
 */
record Seat(Shell shell, GameSession table, BoardView board) {
  static final MessageBundle TEXTS = MessageBundle.beside(Seat.class);

  ControlFactory kit() {
    return shell.kit();
  }

  /** How a game's looks are painted and named just now. */
  BoardStyle outfit(PositionView view) {
    return new BoardStyle(view.game(), shell.wardrobe().theme().getValue(), shell.language());
  }

  /** Deals a new game on this table. Undo brings the one before it back. */
  void deal(Game game, Setup setup) {
    table.open(
        () ->
            shell
                .services()
                .playthroughs()
                .start(game, Deals.validate(game, DealRequest.of(setup))));
  }

  /** Runs {@code action} after a while, at the player's animation speed. */
  void after(long millis, Runnable action) {
    BackgroundTasks.later(millis * 100 / shell.preferences().speed().getValue(), action);
  }
}
