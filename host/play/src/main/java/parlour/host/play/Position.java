package parlour.host.play;

import java.util.List;
import parlour.api.Move;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.deal.Deal;
import parlour.host.play.save.JournalEntry.Snapshot;
import parlour.host.play.save.Save;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameState;
import parlour.host.runtime.IllegalMoveException;
import parlour.host.runtime.PlayProgress;

/** A state of a playthrough, with the revision that it belongs to. */
record Position(Game game, GameState state) {
  private static final MessageBundle TEXTS = MessageBundle.beside(Position.class);

  /** The start of a deal. */
  static Position dealt(Game game, Deal deal) {
    return new Position(game, game.runtime().deal(deal.spec()).state());
  }

  /** The position of a snapshot, which belongs to this revision. */
  static Position restored(Game game, Save save, Snapshot snapshot) {
    Deal deal = save.deal();
    int step = snapshot.step();
    PlayProgress progress =
        new PlayProgress(deal.setup().mode(), deal.seed(), step, save.turnsIn(step));
    return new Position(game, game.runtime().restore(snapshot.state(), progress));
  }

  /** The position at a step of a save that belongs to this revision. */
  static Position at(Game game, Save save, int step) {
    Snapshot snapshot = save.snapshotFor(step);
    return restored(game, save, snapshot).after(save.moves().subList(snapshot.step(), step));
  }

  /** How many moves and ticks led here. */
  int step() {
    return state.progress().step();
  }

  /** How many of those were the player's. */
  int turn() {
    return state.progress().turn();
  }

  /**
   * Plays moves that nobody watches.
   *
   * @throws IllegalMoveException if one is not legal
   */
  Position after(List<Move> moves) {
    GameState reached = state;
    for (int done = 0; done < moves.size(); done = reached.progress().step() - step()) {
      reached = game.runtime().replay(reached, moves.subList(done, moves.size()));
    }
    return new Position(game, reached);
  }

  BoardSummary board() {
    return game.runtime().show(state);
  }

  /** The state as a save stores it, or a fault of the game if it cannot be written. */
  Snapshot snapshot() {
    return new Snapshot(
        step(),
        state
            .json()
            .orElseThrow(
                () -> new GameFaultException(TEXTS.message("unsavable", game.name()), "")));
  }
}
